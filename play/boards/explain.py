"""Explain, and the list of a board's mistakes. Both are GETs, since they store nothing."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.boards.frames import Frame, reasons, where_to_look
from play.guards.budget import within_budget
from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from play.guards.untrusted import proved, read_entries
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, Puzzle, TooHard

STEPS_AT_ONCE = 20
"""An Expert argument can run to hundreds of steps, each with its picture."""

MISTAKE = Frame("There is a mistake", "Something on your board is wrong. Put it right, and Explain can go on.")
BEYOND = Frame(
    "The techniques end here",
    "Your board is right so far, but none of our techniques finds the next step.",
)


@require_safe
@rate_limit(per_minute=2400)
def explain(request: HttpRequest, code: str, frame: int = 0) -> HttpResponse:
    """The part of the explanation that holds this frame. With `?no-answer`, the technique stands in for its steps."""
    gives_answer = "no-answer" not in request.GET
    puzzle, solution = proved(code)
    kind, entries = kind_of(puzzle), read_entries(request, puzzle)
    if kind.is_solved(puzzle, entries):
        raise Refusal("This board is solved, so there is nothing to explain.")
    if kind.mistakes(puzzle, solution, entries):
        return render(request, "learn/explanation.html", {"opening": MISTAKE, "mistaken": gives_answer})
    explanation = explanation_of(code, entries)
    if explanation is None:
        return render(request, "learn/explanation.html", {"opening": BEYOND})
    opening = where_to_look(puzzle, entries, explanation)
    if gives_answer:
        context = part_holding(frame, puzzle, entries, explanation)
    else:
        technique = kind.techniques[explanation.technique]
        rule = Frame(technique.name, technique.summary, opening.picture, technique.slug)
        context = {"kind": kind, "reasons": [(1, rule)], "last": 1}
    step = {"technique": explanation.technique, "move": explanation.move if gives_answer else []}
    return render(request, "learn/explanation.html", context | {"opening": opening, "step": step})


def part_holding(frame: int, puzzle: Puzzle, entries: Entries, explanation: Explanation) -> dict[str, Any]:
    """For the template learn/panel.html."""
    if frame > len(explanation.steps):
        raise Refusal("This explanation has no such step.")
    skipped = max(0, frame - 1) // STEPS_AT_ONCE * STEPS_AT_ONCE
    part = replace(explanation, steps=explanation.steps[skipped : skipped + STEPS_AT_ONCE])
    return {
        "kind": kind_of(puzzle),
        "reasons": list(enumerate(reasons(puzzle, entries, part), skipped + 1)),
        "last": len(explanation.steps),
    }


@require_safe
def mistakes(request: HttpRequest, code: str) -> HttpResponse:
    """A documented address. A board finds its own mistakes, from the solution in its page."""
    puzzle, solution = proved(code)
    return JsonResponse({"wrong": kind_of(puzzle).mistakes(puzzle, solution, read_entries(request, puzzle))})


@lru_cache(maxsize=32)
def explanation_of(code: str, entries: Entries) -> Explanation | None:
    """Cached, since a long one is fetched in parts."""
    puzzle, solution = proved(code)
    try:
        return within_budget(kind_of(puzzle).explain, puzzle, solution, entries)
    except TooHard:
        raise Refusal("The next step takes more searching than this site allows for one.", status=422) from None
