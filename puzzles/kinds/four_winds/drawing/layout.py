"""The board as its template needs it."""

from functools import lru_cache
from typing import Any, NamedTuple

from puzzles.kinds.four_winds.drawing.colours import colours
from puzzles.kinds.four_winds.puzzle import FourWinds


class Square(NamedTuple):
    row: int
    column: int
    clue: int | None
    colour: int | None


def layout(puzzle: FourWinds) -> dict[str, Any]:
    squares = list(_empty(puzzle.rows, puzzle.columns))
    for square, count, colour in zip(puzzle.numbers, puzzle.counts, colours(puzzle), strict=True):
        squares[square] = Square(squares[square].row, squares[square].column, count, colour)
    return {"clues": puzzle.in_rows(puzzle.clues), "grid": puzzle.in_rows(squares)}


@lru_cache(maxsize=16)
def _empty(rows: int, columns: int) -> tuple[Square, ...]:
    return tuple(Square(row + 1, column + 1, None, None) for row in range(rows) for column in range(columns))
