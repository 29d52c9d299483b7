from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from play.boards.board import free_board, is_level, level_board
from play.boards.caching import same_for_everyone
from play.guards.untrusted import NoGame, read_code, read_entries
from puzzles.kinds.registry import kind_of
from puzzles.templatetags import pictures


@require_safe
@same_for_everyone
def puzzle(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return render(request, "play/board.html", {"board": free_board(code)})
    except NoGame as refusal:
        clues = refusal.puzzle and kind_of(refusal.puzzle).picture(refusal.puzzle)
        context = {"refusal": refusal, "code": code, "clues": clues}
        return render(request, "play/verdict.html", context, status=200 if clues else 404)


@require_safe
@same_for_everyone
def level(request: HttpRequest, preset: str, code: str) -> HttpResponse:
    try:
        board = level_board(preset, code)
    except NoGame:
        board = None
    if not (board and board.preset and is_level(board.kind, board.preset)):
        return redirect("puzzle", code)
    return render(request, "play/level.html", {"board": board})


@require_safe
def picture(request: HttpRequest, code: str) -> HttpResponse:
    """`?described` adds the entries in words, where the picture is more than an ornament."""
    clues = read_code(code)
    kind, entries = kind_of(clues), read_entries(request, clues)
    label = " ".join(kind.describe(clues, entries)) if "described" in request.GET else ""
    return HttpResponse(pictures.picture(kind.picture(clues, entries), label))
