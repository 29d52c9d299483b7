"""A dealt board's page. Few people meet the same board, but all around it is alike for its level, and is drawn once."""

from collections.abc import Hashable
from functools import lru_cache

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from play.boards.board import Board, Label

PARTS = ("code", "squares", "script")
# The page is seldom sent twice. This takes a seventh of gzip's time, for 1 KB more.
QUICK = {"quality": 1, "lgwin": 16}


def board_page(request: HttpRequest, template: str, board: Board, **context: Hashable) -> HttpResponse:
    surround = _surround.__wrapped__ if settings.DEBUG else _surround
    pieces = surround(template, board.label, **context)
    page = b"".join(getattr(board, piece).encode() if isinstance(piece, str) else piece for piece in pieces)
    if "br" in request.META.get("HTTP_ACCEPT_ENCODING", "").replace(" ", "").split(","):
        headers = {"Content-Encoding": "br", "Vary": "Accept-Encoding"}
        return HttpResponse(brotli.compress(page, **QUICK), headers=headers)
    return HttpResponse(page)


@lru_cache(maxsize=64)
def _surround(template: str, label: Label, **context: Hashable) -> list[str | bytes]:
    """The page in pieces, with the names of PARTS between. It sees no puzzle, so none can show on another's page."""
    blank = vars(label) | {"title": label.title} | {part: f"~~{part}~~" for part in PARTS}
    pieces = render_to_string(template, context | {"board": blank}).split("~~")
    return [piece if piece in PARTS else piece.encode() for piece in pieces]
