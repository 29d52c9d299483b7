"""A board's eight versions: four quarter turns, each also mirrored."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeVar

from puzzles.kinds.four_winds.puzzle import FourWinds, slots_of
from puzzles.kinds.terms import Move

T = TypeVar("T")


def versions(puzzle: FourWinds) -> list[FourWinds]:
    return [FourWinds(len(rows), len(rows[0]), tuple(chain(*rows))) for rows in _arrangements(puzzle, puzzle.clues)]


def move_in_version(puzzle: FourWinds, version: int, move: Move) -> Move:
    is_mirrored, turns = divmod(version, 4)
    # A quarter turn takes each wind to the next, and the mirror swaps east and west.
    winds = [(wind + turns) * (-1 if is_mirrored else 1) % 4 for wind in range(4)]
    squares = chain(*_arrangements(puzzle, range(len(puzzle.clues)))[version])
    numbers = [square for square in squares if puzzle.clues[square] is not None]
    lines = [slots_of(numbers.index(square))[wind] for square in puzzle.numbers for wind in winds]
    slots = [*lines, *(len(lines) + line for line in lines)]
    return tuple((slots[slot], value) for slot, value in move)


def _arrangements(puzzle: FourWinds, by_square: Sequence[T]) -> list[list[tuple[T, ...]]]:
    turns = [[tuple(row) for row in puzzle.in_rows(by_square)]]
    for _ in range(3):
        turns.append(list(zip(*reversed(turns[-1]), strict=True)))
    return turns + [[row[::-1] for row in turn] for turn in turns]
