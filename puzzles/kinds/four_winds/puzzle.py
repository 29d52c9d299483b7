"""The board and its rules. Each number, in reading order, has four slots: the lengths of its lines.

After all the lengths comes a mark for each line, which no rule reads: 0, or 1 more than the length at which the player
closed that line.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import ClassVar, TypeVar

from puzzles.kinds.terms import Entries, Unreadable

SMALLEST_SIDE, LARGEST_SIDE = 2, 30
LARGEST_NUMBER = 99

WINDS = ((-1, 0), (0, 1), (1, 0), (0, -1))
"""North, east, south and west, as steps of row and column."""

T = TypeVar("T")
Clue = int | None
Ray = tuple[int, ...]
"""Squares in a straight line, nearest first."""


@dataclass(frozen=True)
class FourWinds:
    kind: ClassVar[str] = "four-winds"
    rows: int
    columns: int
    clues: tuple[Clue, ...]

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The square of each number."""
        return tuple(square for square, clue in enumerate(self.clues) if clue is not None)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        return tuple(clue for clue in self.clues if clue is not None)

    @cached_property
    def empty_squares(self) -> tuple[int, ...]:
        return tuple(square for square, clue in enumerate(self.clues) if clue is None)

    @cached_property
    def rays(self) -> tuple[Ray, ...]:
        """For each slot, the squares up to the next number or the edge."""
        compass = rays_to_the_edge(self.rows, self.columns)
        return tuple(self._before_a_number(ray) for square in self.numbers for ray in compass[square])

    @cached_property
    def ways_in(self) -> list[list[tuple[int, int]]]:
        """For each square, the slots whose rays pass over it, and at what distance."""
        ways: list[list[tuple[int, int]]] = [[] for _ in self.clues]
        for slot, ray in enumerate(self.rays):
            for distance, square in enumerate(ray, 1):
                ways[square].append((slot, distance))
        return ways

    def _before_a_number(self, ray: Ray) -> Ray:
        for length, square in enumerate(ray):
            if self.clues[square] is not None:
                return ray[:length]
        return ray

    def place(self, square: int) -> str:
        row, column = divmod(square, self.columns)
        return f"row {row + 1}, column {column + 1}"

    def in_rows(self, by_square: Sequence[T]) -> list[list[T]]:
        return [list(by_square[start : start + self.columns]) for start in range(0, len(self.clues), self.columns)]


def number_of(slot: int) -> int:
    return slot // 4


def wind_of(slot: int) -> int:
    return slot % 4


def slots_of(number: int) -> range:
    return range(4 * number, 4 * number + 4)


@cache
def rays_to_the_edge(rows: int, columns: int) -> tuple[tuple[Ray, ...], ...]:
    """For each square, its four rays on a board with no numbers."""

    def compass(square: int) -> tuple[Ray, ...]:
        row_start = square - square % columns
        return (
            tuple(range(square - columns, -1, -columns)),
            tuple(range(square + 1, row_start + columns)),
            tuple(range(square + columns, rows * columns, columns)),
            tuple(range(square - 1, row_start - 1, -1)),
        )

    return tuple(compass(square) for square in range(rows * columns))


def check_size(rows: int, columns: int) -> None:
    if not (SMALLEST_SIDE <= rows <= LARGEST_SIDE and SMALLEST_SIDE <= columns <= LARGEST_SIDE):
        raise Unreadable(
            f"a Four Winds board is {SMALLEST_SIDE} to {LARGEST_SIDE} squares each way, "
            f"and this is {columns} wide and {rows} high"
        )


def checked(rows: int, columns: int, clues: Sequence[Clue]) -> FourWinds:
    """The way in for clues from outside."""
    check_size(rows, columns)
    if len(clues) != rows * columns:
        raise Unreadable(f"a {columns}×{rows} board has {rows * columns} squares, and this has {len(clues)}")
    puzzle = FourWinds(rows, columns, tuple(clues))
    if not puzzle.numbers:
        raise Unreadable("the board has no numbers")
    if not puzzle.empty_squares:
        raise Unreadable("the board has no empty squares; in Four Winds, 0 is a number")
    for square, count in zip(puzzle.numbers, puzzle.counts, strict=True):
        if not 0 <= count <= LARGEST_NUMBER:
            raise Unreadable(f"the number in {puzzle.place(square)} must be from 0 to {LARGEST_NUMBER}")
    return puzzle


def shortfall(puzzle: FourWinds) -> int:
    """How many more empty squares there are than the numbers add up to."""
    return len(puzzle.empty_squares) - sum(puzzle.counts)


def spent(entries: Sequence[int], number: int) -> int:
    return sum(entries[4 * number : 4 * number + 4])


def lengths(puzzle: FourWinds, entries: Entries) -> Entries:
    return entries[: len(puzzle.rays)]


def closed_lines(puzzle: FourWinds, entries: Entries) -> list[int]:
    """A mark lapses when its line's length changes."""
    return [slot for slot, mark in enumerate(entries[len(puzzle.rays) :]) if mark == entries[slot] + 1]


def covering(puzzle: FourWinds, entries: Entries) -> dict[int, int]:
    """The slot whose line lies on each covered square."""
    return {
        square: slot for slot, length in enumerate(lengths(puzzle, entries)) for square in puzzle.rays[slot][:length]
    }


def limits(puzzle: FourWinds) -> Entries:
    longest = [len(ray) for ray in puzzle.rays]
    return (*longest, *(length + 1 if length else 0 for length in longest))


def mistakes(solution: Entries, entries: Entries) -> tuple[int, ...]:
    return tuple(slot for slot, length in enumerate(entries) if length > solution[slot])


def is_solved(puzzle: FourWinds, entries: Entries) -> bool:
    exact = all(spent(entries, number) == count for number, count in enumerate(puzzle.counts))
    return exact and len(covering(puzzle, entries)) == sum(lengths(puzzle, entries)) == len(puzzle.empty_squares)
