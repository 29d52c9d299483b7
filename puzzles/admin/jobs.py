from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern
from django.utils.html import format_html
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from puzzles.admin.base import DeskAdmin, badge
from puzzles.admin.forms import AuditForm, GenerateForm, ImportForm
from puzzles.jobs import running
from puzzles.jobs.auditing import start_audit
from puzzles.jobs.filling import start_fill
from puzzles.jobs.importing import start_import
from puzzles.models import Job, Outcome, StoredPuzzle

VERDICTS_TO_A_PAGE = 50


class JobAdmin(DeskAdmin):
    list_display = ["__str__", "state", "bar", "kept", "refused", "asked_by", "created_at"]
    list_filter = ["status", "task", "automatic"]
    list_select_related = ["bank", "created_by"]
    ordering = ["-pk"]
    actions = ["cancel", "retry"]
    change_list_template = "admin/desk/jobs.html"

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("generate/", self.generate, "generate", needs="add"),
            self.route("import/", self.import_file, "import", needs="add"),
            self.route("audit/", self.audit, "audit", needs="add"),
            self.route("<int:pk>/progress/", self.poll, "progress", needs="view"),
            self.route("<int:pk>/cancel/", require_POST(self.cancel_one), "cancel", needs="change"),
            self.route("<int:pk>/retry/", require_POST(self.retry_one), "retry", needs="change"),
            self.route("<int:pk>/confirm/", require_POST(self.confirm), "confirm", needs="add"),
            *super().get_urls(),
        ]

    # The list

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Jobs"})

    @admin.display(description="Status", ordering="status")
    def state(self, job: Job) -> str:
        return badge(job.status, job.get_status_display())

    @admin.display(description="Progress")
    def bar(self, job: Job) -> str:
        return format_html('<progress value="{}" max="{}" aria-label="Progress"></progress>', job.progress, job.goal)

    @admin.display(description="Rejected")
    def refused(self, job: Job) -> int:
        return sum(count for _, count in job.rejections)

    def asked_by(self, job: Job) -> str:
        return str(job.created_by or ("Routine" if job.automatic else ""))

    @admin.action(description="Cancel", permissions=["change"])
    def cancel(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        count = running.cancel(jobs)
        messages.success(request, f"Cancelled {count} job{pluralize(count)}.")

    @admin.action(description="Retry", permissions=["change"])
    def retry(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        count = running.retry(jobs)
        messages.success(request, f"Queued {count} job{pluralize(count)} again.")

    # Starting one

    def generate(self, request: HttpRequest) -> HttpResponse:
        form = GenerateForm(request.POST or None, initial=request.GET.dict())
        if not form.is_valid():
            return self.page(request, "form.html", "Generate puzzles", form=form, submit="Generate")
        asked = form.cleaned_data
        job = start_fill(asked["bank"], asked["count"], time_limit=60 * asked["minutes"], created_by=request.user)
        return _page_of(job.pk)

    def import_file(self, request: HttpRequest) -> HttpResponse:
        form = ImportForm(request.POST or None, request.FILES or None, initial=request.GET.dict())
        if not form.is_valid():
            note = "A dry run comes first: it gives a verdict on each puzzle, and stores nothing."
            return self.page(request, "form.html", "Import a file", form=form, submit="Start the dry run", note=note)
        asked = form.cleaned_data
        job = start_import(asked["bank"], asked["file"].name, form.text, dry_run=True, created_by=request.user)
        return _page_of(job.pk)

    def confirm(self, request: HttpRequest, pk: int) -> HttpResponse:
        trial = get_object_or_404(Job, pk=pk, dry_run=True)
        return _page_of(start_import(trial.bank, trial.file_name, trial.upload.text, created_by=request.user).pk)

    def audit(self, request: HttpRequest) -> HttpResponse:
        form = AuditForm(request.POST or None, initial=request.GET.dict())
        if not form.is_valid():
            note = "Each puzzle is proved and graded again. One that fails is taken out of play."
            return self.page(request, "form.html", "Audit puzzles", form=form, submit="Start the audit", note=note)
        return _page_of(start_audit(form.cleaned_data["bank"], created_by=request.user).pk)

    # Following one

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        job = self.shown(request, object_id)
        outcome = request.GET.get("outcome")
        lines = job.lines.filter(outcome=outcome) if outcome in Outcome.values else job.lines.all()
        verdicts = Paginator(lines, VERDICTS_TO_A_PAGE).get_page(request.GET.get("page"))
        in_review = job.puzzles.filter(status=StoredPuzzle.Status.REVIEW).count()
        return self.page(request, "job.html", str(job), job=job, verdicts=verdicts, in_review=in_review)

    def poll(self, request: HttpRequest, pk: int) -> HttpResponse:
        job = get_object_or_404(Job, pk=pk)
        return self.page(request, "progress.html", "", job=job) if job.is_active else HttpResponseClientRefresh()

    def cancel_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        running.cancel(Job.objects.filter(pk=pk))
        return _page_of(pk)

    def retry_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        running.retry(Job.objects.filter(pk=pk))
        return _page_of(pk)


def _page_of(job_id: int) -> HttpResponse:
    return redirect("admin:puzzles_job_change", job_id)
