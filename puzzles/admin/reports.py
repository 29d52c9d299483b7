from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from puzzles.admin.base import DeskAdmin, badge, thumbnail
from puzzles.admin.filters import OpenFilter
from puzzles.admin.puzzles import change_status
from puzzles.models import Report, StoredPuzzle
from puzzles.templatetags.desk import play_url


class ReportAdmin(DeskAdmin):
    list_display = ["board", "about", "reason", "text", "created_at", "state"]
    list_display_links = None
    list_filter = [OpenFilter, "reason"]
    list_select_related = ["puzzle__bank", "closed_by"]
    ordering = ["-pk"]
    actions = ["close", "retire_and_close"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Reports"})

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The list shows all that a report has."""
        return redirect("admin:puzzles_report_changelist")

    def board(self, report: Report) -> str:
        return format_html('<a href="{}">{}</a>', play_url(report.code), thumbnail(report.code, "Play it as reported"))

    @admin.display(description="Puzzle")
    def about(self, report: Report) -> str:
        if report.puzzle is None:
            return "Not in any bank"
        page = reverse("admin:puzzles_storedpuzzle_change", args=[report.puzzle_id])
        return format_html('<a href="{}">{}</a><br>{}', page, report.puzzle, report.puzzle.bank)

    @admin.display(ordering="closed_at")
    def state(self, report: Report) -> str:
        if report.closed_at is None:
            return badge("review", "Open")
        return badge("retired", f"Closed by {report.closed_by}" if report.closed_by else "Closed")

    @admin.action(description="Close", permissions=["change"])
    def close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        count = reports.filter(closed_at=None).update(closed_at=timezone.now(), closed_by=request.user)
        messages.success(request, f"Closed {count} report{pluralize(count)}.")

    @admin.action(description="Retire their puzzles, and close", permissions=["retire"])
    def retire_and_close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        change_status(request, StoredPuzzle.objects.filter(pk__in=reports.values("puzzle")), "retire")
        self.close(request, reports)

    def has_retire_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["puzzles.change_report", "puzzles.change_storedpuzzle"])
