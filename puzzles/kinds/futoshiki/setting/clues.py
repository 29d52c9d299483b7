"""Digits and signs as one sort of thing, to be added and taken away."""

from collections.abc import Iterable, Sequence

from puzzles.kinds.futoshiki.puzzle import Futoshiki

Clue = tuple[int, ...]
"""The one square whose digit is given, or a sign's two squares with the smaller first."""


def clues_of(puzzle: Futoshiki) -> list[Clue]:
    return [*((square,) for square in puzzle.squares if puzzle.givens[square]), *puzzle.less]


def is_digit(clue: Clue) -> bool:
    return len(clue) == 1


def puzzle_of(size: int, digits: Sequence[int], clues: Iterable[Clue]) -> Futoshiki:
    """The board that has just these clues to the solution `digits`."""
    givens, less = [0] * len(digits), []
    for clue in clues:
        if is_digit(clue):
            givens[clue[0]] = digits[clue[0]]
        else:
            less.append((clue[0], clue[1]))
    return Futoshiki(size, tuple(givens), tuple(sorted(less)))
