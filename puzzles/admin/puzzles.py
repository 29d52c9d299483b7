from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string
from django.urls import URLPattern
from django.views.decorators.http import require_POST

from puzzles.admin.base import DeskAdmin, download, thumbnail
from puzzles.admin.filters import LevelFilter, PlaysFilter, TechniqueFilter
from puzzles.admin.forms import PuzzleForm, read_one
from puzzles.banks import curating
from puzzles.banks.catalogue import store
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Unreadable
from puzzles.models import Outcome, StoredPuzzle
from puzzles.teaching.solving import solution_picture, solving_path
from puzzles.templatetags.desk import clock

CHANGES = {
    "publish": (curating.publish, "Published"),
    "retire": (curating.retire, "Retired"),
    "restore": (curating.restore, "Restored"),
}


def change_status(request: HttpRequest, puzzles: QuerySet[StoredPuzzle], change: str) -> None:
    apply, done = CHANGES[change]
    chosen = puzzles.count()
    changed = apply(puzzles, request.user)
    if changed:
        LogEntry.objects.log_actions(request.user.pk, changed, CHANGE, done)  # type: ignore[arg-type]
        messages.success(request, f"{done} {len(changed):,} puzzle{pluralize(len(changed))}.")
    if left := chosen - len(changed):
        messages.warning(request, f"Left {left:,} unchanged: originals, or of a status that cannot be {done.lower()}.")


class PuzzleAdmin(DeskAdmin):
    list_display = ["board", "__str__", "bank", "grade", "state", "finishes", "median_time", "assisted"]
    list_display_links = ["board", "__str__"]
    list_filter = ["status", LevelFilter, PlaysFilter, TechniqueFilter, "bank"]
    list_select_related = ["bank", "tally", "status_changed_by"]
    ordering = ["-pk"]
    actions = ["publish", "retire", "restore", "export"]
    search_fields = ["fingerprint"]
    search_help_text = "A puzzle’s number, or its code, link or game ID in any version."

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("puzzles.add_storedpuzzle")

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<int:pk>/edit/", self.edit, "edit", needs="change"),
            self.route("<int:pk>/status/", require_POST(self.set_status), "status", needs="change"),
            self.route("<int:pk>/path/", self.path, "path", needs="view"),
            self.route("<int:pk>/path/<int:number>/", self.move, "move", needs="view"),
            *super().get_urls(),
        ]

    # The list

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Puzzles"})

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        term = search_term.strip()
        if not term:
            return queryset, False
        if term.isdecimal() and len(term) < 18:
            return queryset.filter(pk=int(term)), False
        try:
            puzzle = read_one(term)
        except Unreadable:
            return queryset.none(), False
        return queryset.filter(fingerprint=kind_of(puzzle).fingerprint(puzzle)), False

    def board(self, stored: StoredPuzzle) -> str:
        return thumbnail(stored.code, f"Board of puzzle {stored.pk}")

    @admin.display(description="Hardest technique")
    def grade(self, stored: StoredPuzzle) -> str | None:
        return stored.technique_names[-1] if stored.techniques else None

    @admin.display(description="Status", ordering="status_changed_at")
    def state(self, stored: StoredPuzzle) -> str:
        return render_to_string("admin/desk/status.html", {"stored": stored})

    @admin.display(ordering="tally__finishes")
    def finishes(self, stored: StoredPuzzle) -> int:
        return stored.tally.finishes

    @admin.display(ordering="tally__median_seconds")
    def median_time(self, stored: StoredPuzzle) -> str:
        return clock(stored.tally.median_seconds)

    def assisted(self, stored: StoredPuzzle) -> str:
        return f"{stored.tally.assisted_share:.0%}"

    @admin.action(description="Publish", permissions=["change"])
    def publish(self, request: HttpRequest, puzzles: QuerySet[StoredPuzzle]) -> None:
        change_status(request, puzzles, "publish")

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, puzzles: QuerySet[StoredPuzzle]) -> None:
        change_status(request, puzzles, "retire")

    @admin.action(description="Restore", permissions=["change"])
    def restore(self, request: HttpRequest, puzzles: QuerySet[StoredPuzzle]) -> None:
        change_status(request, puzzles, "restore")

    @admin.action(description="Export", permissions=["view"])
    def export(self, request: HttpRequest, puzzles: QuerySet[StoredPuzzle]) -> StreamingHttpResponse:
        return download(puzzles, "puzzles")

    # One puzzle

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        stored = self.shown(request, object_id)
        solution = solution_picture(stored.code)
        reports = stored.reports.order_by("-pk")[:20]
        return self.page(request, "puzzle.html", str(stored), stored=stored, solution=solution, reports=reports)

    def set_status(self, request: HttpRequest, pk: int) -> HttpResponse:
        if (change := request.POST.get("change", "")) not in CHANGES:
            raise BadRequest
        change_status(request, StoredPuzzle.objects.filter(pk=pk), change)
        return redirect("admin:puzzles_storedpuzzle_change", pk)

    def path(self, request: HttpRequest, pk: int) -> HttpResponse:
        return self.page(
            request, "path.html", "", pk=pk, moves=solving_path(get_object_or_404(StoredPuzzle, pk=pk).code)
        )

    def move(self, request: HttpRequest, pk: int, number: int) -> HttpResponse:
        moves = solving_path(get_object_or_404(StoredPuzzle, pk=pk).code)
        if number >= len(moves):
            raise Http404
        return self.page(request, "move.html", "", move=moves[number])

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.require(request, "add")
        return self._enter(request, "Add a puzzle", request.GET.dict(), None)

    def edit(self, request: HttpRequest, pk: int) -> HttpResponse:
        old = get_object_or_404(StoredPuzzle, pk=pk)
        if old.bank.is_fixed:
            raise PermissionDenied
        text = old.code
        with suppress(Unreadable):
            text = kind_of(old.puzzle).write_grid(old.puzzle)
        return self._enter(request, f"Edit puzzle {pk}", {"bank": old.bank, "text": text}, old)

    def _enter(self, request: HttpRequest, title: str, initial: Any, old: StoredPuzzle | None) -> HttpResponse:
        form = PuzzleForm(request.POST or None, initial=initial)
        if form.is_valid() and (new := self._save(request, form, old)):
            return redirect("admin:puzzles_storedpuzzle_change", new.pk)
        note = "Saving makes a new puzzle and retires this one, so nobody’s game changes under them." if old else ""
        return self.page(request, "form.html", title, form=form, submit="Prove and save", note=note)

    @transaction.atomic
    def _save(self, request: HttpRequest, form: PuzzleForm, old: StoredPuzzle | None) -> StoredPuzzle | None:
        admission = store(form.admission, StoredPuzzle.Source.ENTERED, replaces=old, status_changed_by=request.user)
        if admission.outcome != Outcome.NEW:
            form.add_error("text", f"{admission}.")
            return None
        self.log_addition(request, admission.stored, f"Replaces puzzle {old.pk}" if old else "Added")
        messages.success(request, f"Proved, and saved as {admission.detail}.")
        if old and old.can_retire:
            change_status(request, StoredPuzzle.objects.filter(pk=old.pk), "retire")
        return admission.stored
