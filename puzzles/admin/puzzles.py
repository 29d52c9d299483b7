from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern

from puzzles.admin.base import DeskAdmin, download, thumbnail
from puzzles.admin.editing import save_puzzle, what_saving_does
from puzzles.admin.filters import AuditFilter, LevelFilter, PlaysFilter, TechniqueFilter
from puzzles.admin.forms import PuzzleForm, read_one
from puzzles.admin.statuses import CHANGES, change_status
from puzzles.banks.exporting import IN_PLAY, with_status
from puzzles.banks.schedule import upcoming_daily
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Unreadable
from puzzles.models import StoredPuzzle
from puzzles.teaching.solving import solution_picture, solving_path
from puzzles.templatetags.desk import seconds_as_clock


class PuzzleAdmin(DeskAdmin):
    list_display = ["board", "__str__", "bank", "grade", "state", "finishes", "median_time", "assisted"]
    list_display_links = ["board", "__str__"]
    list_filter = ["status", AuditFilter, LevelFilter, PlaysFilter, TechniqueFilter, "bank"]
    list_select_related = ["bank", "tally", "status_changed_by", "daily"]
    ordering = ["-pk"]
    actions = ["publish", "retire", "restore", "export", "export_all"]
    search_fields = ["fingerprint"]
    search_help_text = "A puzzle’s number, or its code, link or game ID in any version."

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("puzzles.add_storedpuzzle")

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<int:pk>/edit/", self.edit, "edit", needs="change"),
            self.button("status", self.set_status, needs="change"),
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
            puzzle = read_one(term).require_puzzle()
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
        return seconds_as_clock(stored.tally.median_seconds)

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

    @admin.action(description="Export those in play", permissions=["view"])
    def export(self, request: HttpRequest, puzzles: QuerySet[StoredPuzzle]) -> StreamingHttpResponse | None:
        if (in_play := with_status(puzzles, IN_PLAY)).exists():
            return download(in_play, "puzzles")
        messages.warning(request, "None of those puzzles is in play, so nothing was exported.")
        return None

    @admin.action(description="Export, in play or not", permissions=["view"])
    def export_all(self, request: HttpRequest, puzzles: QuerySet[StoredPuzzle]) -> StreamingHttpResponse:
        return download(puzzles, "puzzles-all")

    # One puzzle

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        stored = self.shown(request, object_id)
        solution = solution_picture(stored.code)
        reports = stored.reports.select_related("closed_by").order_by("-pk")[:20]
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
        if old and upcoming_daily(old):
            form.keep_bank()
        if form.is_valid() and (new := save_puzzle(request, form, old)):
            return redirect("admin:puzzles_storedpuzzle_change", new.pk)
        return self.page(request, "form.html", title, form=form, submit="Prove and save", note=what_saving_does(old))
