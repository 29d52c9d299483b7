from random import SystemRandom
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.boardpage import board_page
from play.boards import free_board, is_level, level_board, unlocked_by
from play.pagecache import same_for_everyone
from play.refusals import Refusal
from play.untrusted import NoGame, read_code, read_entries
from puzzles import dealing
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import encode, kind_of
from puzzles.templatetags import pictures

MOST_MET = 200


@require_safe
@same_for_everyone
def puzzle(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return board_page(request, "play/board.html", free_board(code))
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
    return board_page(request, "play/level.html", board, unlocks=unlocked_by(board.kind, board.preset))


@require_safe
@never_cache
def deal(request: HttpRequest, kind: Kind[Any], preset: str) -> HttpResponse:
    if preset not in kind.presets:
        raise Http404
    met = [fingerprint for fingerprint in request.GET.get("met", "").split(".") if fingerprint.isalnum()]
    dealt = dealing.deal(kind, kind.presets[preset], met[-MOST_MET:], SystemRandom())
    if dealt is None:
        raise Refusal("There are no puzzles of this level just now. Please try another.", status=404)
    if is_level(kind, kind.presets[preset]):
        return redirect("level", preset, encode(dealt))
    return redirect("puzzle", encode(dealt))


@require_safe
def picture(request: HttpRequest, code: str) -> HttpResponse:
    """`?described` adds the entries in words, where the picture is more than an ornament."""
    clues = read_code(code)
    kind, entries = kind_of(clues), read_entries(request, clues)
    label = " ".join(kind.describe(clues, entries)) if "described" in request.GET else ""
    return HttpResponse(pictures.picture(kind.picture(clues, entries), label))
