from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import get_user_model
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.html import format_html
from django_htmx.http import HttpResponseClientRefresh

from puzzles.admin.base import DeskAdmin, badge
from puzzles.admin.forms import AuditForm, GenerateForm, ImportForm
from puzzles.admin.job_control import cancel_jobs, retry_jobs, tell_of_rest
from puzzles.jobs.auditing import start_audit
from puzzles.jobs.filling import start_fill
from puzzles.jobs.importing import confirm_dry_run, start_import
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
            self.button("cancel", self.cancel_one, needs="change"),
            self.button("retry", self.retry_one, needs="change"),
            self.button("confirm", self.confirm, needs="add"),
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
        for job in cancel_jobs(request, jobs):
            tell_of_rest(request, job)

    @admin.action(description="Retry", permissions=["change"])
    def retry(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        retry_jobs(request, jobs)

    # Starting one

    def generate(self, request: HttpRequest) -> HttpResponse:
        form = GenerateForm(request.POST or None, initial=request.GET.dict())
        if not form.is_valid():
            note = "The new puzzles are published at once, unless their bank holds new puzzles for review."
            return self.page(request, "form.html", "Generate puzzles", form=form, submit="Generate", note=note)
        bank, count, seconds = form.cleaned_data["bank"], form.cleaned_data["count"], 60 * form.cleaned_data["minutes"]
        start = partial(start_fill, bank, count, time_limit=seconds)
        return _start_once(request, start, task=Job.Task.FILL, bank=bank, goal=count, time_limit=seconds)

    def import_file(self, request: HttpRequest) -> HttpResponse:
        form = ImportForm(request.POST or None, request.FILES or None, initial=request.GET.dict())
        if not form.is_valid():
            note = "A dry run comes first: it gives a verdict on each puzzle, and stores nothing."
            return self.page(request, "form.html", "Import a file", form=form, submit="Start the dry run", note=note)
        bank, name = form.cleaned_data["bank"], form.cleaned_data["file"].name
        start = partial(start_import, bank, name, form.text, dry_run=True)
        return _start_once(request, start, dry_run=True, bank=bank, file_name=name, upload__text=form.text)

    def confirm(self, request: HttpRequest, pk: int) -> HttpResponse:
        if job := confirm_dry_run(get_object_or_404(Job, pk=pk, dry_run=True), request.user):
            return _page_of(job.pk)
        messages.error(request, "Nothing was imported, because this dry run has not been through the whole file.")
        return _page_of(pk)

    def audit(self, request: HttpRequest) -> HttpResponse:
        form = AuditForm(request.POST or None, initial=request.GET.dict())
        if not form.is_valid():
            note = (
                "Each puzzle is proved and graded again. One that fails is taken out of play, and off its day if it "
                "is a daily. One that failed before and passes now comes back for review. A retired one stays retired."
            )
            return self.page(request, "form.html", "Audit puzzles", form=form, submit="Start the audit", note=note)
        bank = form.cleaned_data["bank"]
        return _start_once(request, partial(start_audit, bank), task=Job.Task.AUDIT, bank=bank)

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
        return self.page(request, "poll.html", "", job=job) if job.is_active else HttpResponseClientRefresh()

    def cancel_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        cancel_jobs(request, Job.objects.filter(pk=pk))  # Its page tells of a rest.
        return _page_of(pk)

    def retry_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        retry_jobs(request, Job.objects.filter(pk=pk))
        return _page_of(pk)


@transaction.atomic
def _start_once(request: HttpRequest, start: Callable[..., Job], **same: Any) -> HttpResponse:
    """A form that arrives twice starts one job. The lock makes a curator's requests take turns."""
    curator = get_user_model().objects.select_for_update().get(pk=request.user.pk)  # type: ignore[misc]
    if under_way := Job.objects.active().filter(created_by=curator, **same).first():
        messages.info(request, "You had already started this job, so no second one was started.")
    return _page_of((under_way or start(created_by=curator)).pk)


def _page_of(job_id: int) -> HttpResponse:
    return redirect("admin:puzzles_job_change", job_id)
