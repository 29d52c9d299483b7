from dataclasses import replace
from datetime import date

from django.utils.dateformat import format as format_date

from play.boards.board import Board, free_board
from puzzles.banks.schedule import Series, daily_code


def practice_board(code: str) -> Board:
    board = free_board(code)
    return replace(board, context="practice", name="Practice")


def daily_board(series: Series, day: date) -> Board | None:
    code = daily_code(series.slug, day)
    if code is None:
        return None
    detail = f"· {format_date(day, 'j M Y')}"
    return replace(free_board(code), context=f"daily:{series.slug}:{day}", name=series.name, detail=detail)
