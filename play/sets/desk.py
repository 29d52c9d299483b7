"""Sets on the curator's desk: featuring them, and seeing to reports."""

import hashlib
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils import timezone

from play.models import PuzzleSet
from play.sets.editing import contents
from play.sets.finding import require_sets
from play.sets.rows import rows_of
from puzzles.admin.base import DeskAdmin, badge

# By the button's value: what it changes, and what the desk then says and keeps in the set's history.
DECISIONS: dict[str, tuple[dict[str, bool], str]] = {
    "feature": ({"featured": True}, "Featured the set."),
    "unfeature": ({"featured": False}, "Stopped featuring the set."),
    "take-down": ({"taken_down": True, "featured": False}, "Took the set down, and closed its reports."),
    "put-back": ({"taken_down": False}, "Put the set back."),
    "close": ({}, "Closed the set’s reports."),
}
STATES = {"reported": Q(open_reports__gt=0), "featured": Q(featured=True), "down": Q(taken_down=True)}
REPORTS_SHOWN = 50


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("reported", "Reported"), ("featured", "Featured"), ("down", "Taken down")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(STATES.get(self.value() or "", Q()))


class SetAdmin(DeskAdmin):
    list_display = ["title", "owner", "puzzles", "state", "changed_at"]
    list_filter = [StateFilter]
    list_select_related = ["owner"]
    search_fields = ["title", "byline", "owner__username", "=key"]
    ordering = ["-changed_at"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        require_sets()
        return PuzzleSet.objects.annotate(open_reports=Count("reports", Q(reports__closed_at=None)))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return not settings.SETS_OFF and super().has_module_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Django asks this before it deletes an account that has sets. A set alone is taken down, and not deleted."""
        return not request.path_info.startswith("/admin/play/") and request.user.has_perm("accounts.delete_user")

    def get_urls(self) -> list[URLPattern]:
        return [self.button("decide", self.decide, "change"), *super().get_urls()]

    def puzzles(self, puzzle_set: PuzzleSet) -> int:
        return len(puzzle_set.items)

    def state(self, puzzle_set: Any) -> str:
        if puzzle_set.taken_down:
            return badge("retired", "Taken down")
        if puzzle_set.open_reports:
            return badge("review", "Reported")
        if not puzzle_set.owner.is_active:
            return badge("retired", "Owner deactivated")
        return badge("published", "Featured") if puzzle_set.featured else badge("", "Unlisted")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Sets"})

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        found = self.shown(request, object_id)
        reports = found.reports.order_by("-pk")[:REPORTS_SHOWN]
        context = {"rows": rows_of(found), "state": self.state(found), "seen": _digest(found), "reports": reports}
        return self.page(request, "set.html", found.title, set=found, **context)

    @transaction.atomic
    def decide(self, request: HttpRequest, pk: int) -> HttpResponse:
        require_sets()
        found = get_object_or_404(PuzzleSet.objects.select_for_update(), pk=pk)
        decision = request.POST.get("decision", "")
        if objection := _objection(found, decision, request.POST.get("seen", "")):
            messages.warning(request, objection)
        else:
            fields, words = DECISIONS[decision]
            PuzzleSet.objects.filter(pk=pk).update(**fields)
            if decision in ("take-down", "close"):
                found.reports.filter(closed_at=None).update(closed_at=timezone.now())
            self.log_change(request, found, words)
            messages.success(request, words)
        return redirect("admin:play_puzzleset_change", pk)


def _objection(puzzle_set: PuzzleSet, decision: str, seen: str) -> str:
    if decision not in DECISIONS:
        return "Nothing was done. Please press one of the buttons."
    if decision == "feature" and (puzzle_set.taken_down or not puzzle_set.items):
        return "A set that is empty or taken down cannot be featured."
    if decision == "feature" and seen != _digest(puzzle_set):
        return "Its owner has changed this set since you opened it. Look it over again before you feature it."
    return ""


def _digest(puzzle_set: PuzzleSet) -> str:
    return hashlib.sha256(ascii(sorted(contents(puzzle_set))).encode()).hexdigest()
