from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from play.enter.finding import Finding, examine
from play.enter.pasted import LONGEST_TEXT, TOO_LONG, FaultyText, read_one
from play.enter.walk import Bookmark, walk
from play.guards.budget import within_budget
from play.guards.rate_limits import rate_limit
from play.guards.refusals import refuse
from play.guards.untrusted import NoGame, read_code, read_entries, read_numbers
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
    try:
        part = within_budget(walk, puzzle, _bookmark(request, puzzle))
    except TooHard:
        return render(request, "enter/verdict.html", {"finding": Finding(puzzle, None)})
    if part is None:
        return redirect("verdict", code)
    number = next(iter(read_numbers(request, "part")), 1)
    following = part.following and _query(part.following, number + 1)
    context = {"finding": Finding(puzzle, None), "frames": part.frames, "number": number, "following": following}
    return render(request, "enter/steps.html", context)


def _puzzle_or_404(code: str) -> Puzzle:
    try:
        return read_code(code)
    except NoGame:
        raise Http404 from None


def _bookmark(request: HttpRequest, puzzle: Puzzle) -> Bookmark:
    if "entries" not in request.GET:
        return Bookmark((0,) * len(kind_of(puzzle).limits(puzzle)))
    return Bookmark(read_entries(request, puzzle), next(iter(read_numbers(request, "skip")), 0))


def _query(bookmark: Bookmark, number: int) -> str:
    return f"part={number}&skip={bookmark.skip}&entries={'.'.join(map(str, bookmark.entries))}"
