from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html

from puzzles.admin.base import DeskAdmin, thumbnail
from puzzles.admin.filters import OpenFilter
from puzzles.admin.statuses import change_status
from puzzles.models import Report, StoredPuzzle
from puzzles.templatetags.desk import play_url
from puzzles.wording import counted


class ReportAdmin(DeskAdmin):
    list_display = ["board", "report"]
    list_display_links = None
    list_filter = [OpenFilter, "reason"]
    list_select_related = ["puzzle__bank", "puzzle__daily", "puzzle__status_changed_by", "closed_by"]
    ordering = ["-pk"]
    actions = ["close", "retire_and_close"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Reports"})

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The list shows all that a report has."""
        return redirect("admin:puzzles_report_changelist")

    def board(self, report: Report) -> str:
        return format_html('<a href="{}">{}</a>', play_url(report.code), thumbnail(report.code, "Play it as reported"))

    @admin.display(ordering="created_at")
    def report(self, report: Report) -> str:
        """All in one column, so that the player's words get the width."""
        return render_to_string("admin/desk/report.html", {"report": report})

    @admin.action(description="Close", permissions=["change"])
    def close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        chosen = reports.count()
        if count := reports.filter(closed_at=None).update(closed_at=timezone.now(), closed_by=request.user):
            messages.success(request, counted(count, "Closed {count} report.", "Closed {count} reports."))
        if left := chosen - count:
            one, many = "{count} report was already closed.", "{count} reports were already closed."
            messages.warning(request, counted(left, one, many))

    @admin.action(description="Retire their puzzles, and close", permissions=["retire"])
    def retire_and_close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        change_status(request, StoredPuzzle.objects.filter(pk__in=reports.values("puzzle")), "retire")
        if outside := reports.filter(puzzle=None).count():
            one = "{count} report is about a puzzle in no bank, which cannot be retired."
            many = "{count} reports are about puzzles in no bank, which cannot be retired."
            messages.warning(request, counted(outside, one, many))
        self.close(request, reports)

    def has_retire_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["puzzles.change_report", "puzzles.change_storedpuzzle"])
