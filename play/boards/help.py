from dataclasses import asdict

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from play.guards.refusals import Refusal
from play.guards.untrusted import proved, read_entries, read_numbers
from puzzles.kinds.registry import kind_of


@require_safe
def advise(request: HttpRequest, code: str, name: str) -> HttpResponse:
    """A GET, since it stores nothing: help then works for a player who blocks cookies."""
    puzzle, solution = proved(code)
    kind = kind_of(puzzle)
    if name not in kind.helps:
        raise Http404
    selected = next(iter(read_numbers(request, "selected")), None)
    if selected is not None and selected >= puzzle.rows * puzzle.columns:
        raise Refusal("The selected square is not on the board.")
    return JsonResponse(asdict(kind.advise(name, puzzle, solution, read_entries(request, puzzle), selected)))
