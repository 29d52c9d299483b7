"""A dealt board's page. Few people meet the same board, but all around it is alike for its level, and is drawn once."""

from collections.abc import Hashable
from functools import lru_cache

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string

from play.boards import Board, Label

PARTS = ("code", "squares", "script")


def board_page(template: str, board: Board, **context: Hashable) -> HttpResponse:
    surround = _surround.__wrapped__ if settings.DEBUG else _surround
    pieces = surround(template, board.label, **context)
    return HttpResponse("".join(getattr(board, piece) if piece in PARTS else piece for piece in pieces))


@lru_cache(maxsize=64)
def _surround(template: str, label: Label, **context: Hashable) -> list[str]:
    """The page in pieces, with the names of PARTS between. It sees no puzzle, so none can show on another's page."""
    blank = vars(label) | {"title": label.title} | {part: f"~~{part}~~" for part in PARTS}
    return render_to_string(template, context | {"board": blank}).split("~~")
