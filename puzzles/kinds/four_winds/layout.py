"""The board as its template needs it."""

from typing import Any, NamedTuple

from puzzles.kinds.four_winds.colours import colours
from puzzles.kinds.four_winds.puzzle import FourWinds


class Square(NamedTuple):
    row: int
    column: int
    clue: int | None
    colour: int | None


def layout(puzzle: FourWinds) -> dict[str, Any]:
    inks = dict(zip(puzzle.numbers, colours(puzzle), strict=True))
    squares = [
        Square(square // puzzle.columns + 1, square % puzzle.columns + 1, clue, inks.get(square))
        for square, clue in enumerate(puzzle.clues)
    ]
    return {"clues": puzzle.in_rows(puzzle.clues), "grid": puzzle.in_rows(squares)}
