"""A drill is a position named by its address, so it stores nothing and survives a reload."""

from functools import lru_cache
from random import SystemRandom
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.boards.board import free_board
from play.boards.frames import Frame, reasons, where_to_look
from play.guards.budget import is_quick_to_solve
from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, proved, read_entries, read_numbers
from play.learn.judging import judge
from play.learn.lessons import find_technique
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import encode, kind_of
from puzzles.kinds.teaching import Exercise
from puzzles.kinds.terms import Entries
from puzzles.teaching.drills import pick_drill

WRONG = Frame("Not quite", "That move does not fit the solution. Have another go, or press Show why to see the step.")
OTHER = Frame(
    "Correct, but not this step",
    "Your move is right, but this technique finds a different one here. Look again, or press Show why to see it.",
)


@require_safe
@never_cache
def deal(request: HttpRequest, kind: Kind[Any], slug: str) -> HttpResponse:
    technique = find_technique(kind, slug)
    picked = pick_drill(kind, slug, SystemRandom())
    if picked is None:
        return render(request, "learn/no_drills.html", {"kind": kind, "technique": technique}, status=404)
    puzzle, entries = picked
    return redirect(reverse("drill", args=[slug, encode(puzzle)], query={"entries": ".".join(map(str, entries))}))


@require_safe
@rate_limit(per_minute=2400)
def drill(request: HttpRequest, slug: str, code: str) -> HttpResponse:
    try:
        puzzle, _ = proved(code)
        exercise = _exercise(code, read_entries(request, puzzle), slug)
    except Refusal:
        raise Http404 from None
    kind = kind_of(puzzle)
    technique = kind.techniques[slug]
    # Past the first level, the exercise is the pattern and not the groundwork that lays it bare.
    is_advanced = technique.level != kind.levels[0]
    context = {
        "board": free_board(code),
        "technique": technique,
        "where": exercise.steps[0].where if is_advanced else "",
        "task": exercise.notes_task,
        "start": {
            "entries": exercise.start,
            "byNotes": bool(exercise.notes_task),
            "look": exercise.steps[0].look if is_advanced else (),
        },
    }
    return render(request, "learn/drill.html", context)


@require_safe
@rate_limit(per_minute=2400)
def verdict(request: HttpRequest, slug: str, code: str) -> HttpResponse:
    """On the board `answer`, made from the position `entries`."""
    puzzle, solution = proved(code)
    answer = check_entries(puzzle, read_numbers(request, "answer"))
    exercise = _exercise(code, read_entries(request, puzzle), slug)
    start, judged = exercise.start, judge(puzzle, solution, exercise, answer)
    openings = {"wrong": WRONG, "other": OTHER, "none": where_to_look(puzzle, start, judged.explanation)}
    context = {
        "kind": kind_of(puzzle),
        "technique": kind_of(puzzle).techniques[slug],
        "verdict": {"outcome": judged.outcome, "wrong": judged.wrong},
        "opening": openings.get(judged.outcome),
        "reasons": list(enumerate(reasons(puzzle, start, judged.explanation), 1)),
        "last": len(judged.explanation.steps),
    }
    return render(request, "learn/verdict.html", context)


@lru_cache(maxsize=32)
def _exercise(code: str, entries: Entries, slug: str) -> Exercise:
    puzzle, solution = proved(code)
    kind = kind_of(puzzle)
    # Drills come from the banks, and judging a large board from elsewhere would need a budget of its own.
    if not is_quick_to_solve(puzzle):
        raise Refusal("This board is too large for a drill.", status=404)
    is_open = not (kind.is_solved(puzzle, entries) or kind.mistakes(puzzle, solution, entries))
    exercise = kind.exercise(puzzle, solution, entries) if is_open else None
    if exercise is None or exercise.technique != slug:
        raise Refusal("This position is not a drill of this technique.", status=404)
    return exercise
