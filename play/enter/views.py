from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from play.enter.finding import Finding, examine
from play.enter.pasted import LONGEST_TEXT, TOO_LONG, FaultyText, read_one
from play.enter.place import read_place
from play.enter.walk import walk
from play.guards.budget import within_budget
from play.guards.rate_limits import rate_limit
from play.guards.refusals import refuse
from play.guards.untrusted import NoGame, read_code
from puzzles.kinds.registry import KINDS, kind_of
from puzzles.kinds.terms import Puzzle, TooHard


@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    """`?puzzle=` puts a code's clues on the board."""
    clues = None
    if "puzzle" in request.GET:
        puzzle = _puzzle_or_404(request.GET["puzzle"])
        clues = {"kind": puzzle.kind, **kind_of(puzzle).to_json(puzzle)}
    return render(request, "enter/enter.html", {"clues": clues, "longest": LONGEST_TEXT, "too_long": TOO_LONG})


@require_POST
@rate_limit(per_minute=600)
def check(request: HttpRequest) -> HttpResponse:
    try:
        reading = read_one(request.POST.get("text", ""), KINDS.get(request.POST.get("kind", "")))
    except FaultyText as fault:
        response = refuse(request, str(fault), fault.status)
        if fault.line:
            response["Faulty-Line"] = fault.line
        return response
    return render(request, "enter/finding.html", {"finding": examine(reading.require_puzzle()), "reading": reading})


@require_safe
@rate_limit(per_minute=600)
def verdict(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "enter/verdict.html", {"finding": examine(_puzzle_or_404(code))})


@require_safe
@rate_limit(per_minute=600)
def steps(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = _puzzle_or_404(code)
    place = read_place(request, puzzle)
    try:
        part = within_budget(walk, puzzle, place.start, place.end)
    except TooHard:
        return render(request, "enter/verdict.html", {"finding": Finding(puzzle)})
    if part is None:
        return redirect("verdict", code)
    context = {
        "finding": Finding(puzzle),
        "frames": part.frames,
        "opening_frame": len(part.frames) if place.end else 1,
        "number": place.number,
        "part_before": place.before().query() if place.earlier else None,
        "part_after": place.after(part.following).query() if part.following else None,
    }
    return render(request, "enter/steps.html", context)


def _puzzle_or_404(code: str) -> Puzzle:
    try:
        return read_code(code)
    except NoGame:
        raise Http404 from None
