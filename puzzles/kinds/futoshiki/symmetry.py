"""The 16 versions of a puzzle: the square's 8 symmetries, each with and without the flip d → N + 1 − d."""

from functools import cache
from itertools import product
from typing import NamedTuple

from puzzles.kinds.futoshiki.puzzle import Futoshiki, Sign
from puzzles.kinds.terms import Move


class Symmetry(NamedTuple):
    places: list[int]
    """Where every square goes."""
    digits: list[int]
    """What every digit becomes. 0, for none, stays."""
    flips: bool

    def sign(self, sign: Sign) -> Sign:
        smaller, larger = reversed(sign) if self.flips else sign
        return self.places[smaller], self.places[larger]

    def notes(self, notes: int) -> int:
        return sum(1 << digit - 1 for bit, digit in enumerate(self.digits[1:]) if notes >> bit & 1)


def versions(puzzle: Futoshiki) -> list[Futoshiki]:
    return [_moved(puzzle, symmetry) for symmetry in symmetries(puzzle.size)]


def move_in_version(puzzle: Futoshiki, version: int, move: Move) -> Move:
    symmetry, area = symmetries(puzzle.size)[version], len(puzzle.squares)
    return tuple(
        (symmetry.places[slot], symmetry.digits[value])
        if slot < area
        else (area + symmetry.places[slot - area], symmetry.notes(value))
        for slot, value in move
    )


@cache
def symmetries(size: int) -> list[Symmetry]:
    orders = (range(size), range(size - 1, -1, -1))
    return [
        Symmetry(
            [row * down + column * across for row in rows for column in columns],
            [0, *(digit + 1 for digit in orders[flips])],
            flips,
        )
        for flips, (down, across), rows, columns in product((False, True), ((size, 1), (1, size)), orders, orders)
    ]


def _moved(puzzle: Futoshiki, symmetry: Symmetry) -> Futoshiki:
    givens = [0] * len(puzzle.givens)
    for place, given in zip(symmetry.places, puzzle.givens, strict=True):
        givens[place] = symmetry.digits[given]
    return Futoshiki(puzzle.size, tuple(givens), tuple(sorted(map(symmetry.sign, puzzle.less))))
