"""The board as its template needs it."""

from typing import Any

from puzzles.kinds.four_winds.colours import colours
from puzzles.kinds.four_winds.puzzle import FourWinds


def layout(puzzle: FourWinds) -> dict[str, Any]:
    inks = dict(zip(puzzle.numbers, colours(puzzle), strict=True))
    squares = [
        {"count": clue, "colour": inks.get(square), "place": puzzle.place(square)}
        for square, clue in enumerate(puzzle.clues)
    ]
    return {"clues": puzzle.in_rows(puzzle.clues), "grid": puzzle.in_rows(squares)}
