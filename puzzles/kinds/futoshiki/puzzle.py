"""The clues, and what a player's entries mean beside them.

Entries have two slots to a square: slot s is the digit of square s, and slot N² + s its notes (bit d − 1 for digit d).
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from puzzles.kinds.terms import Entries, Move, Unreadable

SMALLEST = 3
LARGEST = 16

Sign = tuple[int, int]
"""Two neighbouring squares, the smaller first."""


@dataclass(frozen=True)
class Futoshiki:
    kind: ClassVar[str] = "futoshiki"
    size: int
    givens: tuple[int, ...]
    """In reading order, 0 for none."""
    less: tuple[Sign, ...]
    """Sorted, so that equal clues make equal puzzles."""

    @property
    def rows(self) -> int:
        return self.size

    @property
    def columns(self) -> int:
        return self.size

    @property
    def squares(self) -> range:
        return range(self.size * self.size)

    @property
    def clue_count(self) -> int:
        return len(self.givens) - self.givens.count(0) + len(self.less)

    def digits(self, entries: Entries | None) -> tuple[int, ...]:
        """Givens and entered digits together."""
        if entries is None:
            return self.givens
        return tuple(given or entry for given, entry in zip(self.givens, entries, strict=False))

    def entries(self, digits: Sequence[int]) -> Entries:
        entered = [0 if given else digit for given, digit in zip(self.givens, digits, strict=True)]
        return (*entered, *[0] * len(entered))


def checked(size: int, givens: Sequence[int], less: Iterable[Sign]) -> Futoshiki:
    """A puzzle from outside clues. They may have no solution, but they must fit on a board."""
    check_size(size)
    for square, given in enumerate(givens):
        if not 0 <= given <= size:
            raise Unreadable(f"{position(size, square)} holds {given}, but a {size}×{size} board takes 1 to {size}")
    signs = set(less)
    for smaller, larger in sorted(signs):
        if (min(smaller, larger), max(smaller, larger)) not in gaps(size):
            raise Unreadable(f"a sign joins {position(size, smaller)} to {position(size, larger)}, not its neighbour")
        if (larger, smaller) in signs:
            raise Unreadable(f"two opposite signs stand between {position(size, smaller)} and {position(size, larger)}")
    return Futoshiki(size, tuple(givens), tuple(sorted(signs)))


def check_size(size: int) -> None:
    if not SMALLEST <= size <= LARGEST:
        raise Unreadable(f"Futoshiki goes from {SMALLEST}×{SMALLEST} to {LARGEST}×{LARGEST}, and this is {size}×{size}")


def position(size: int, square: int) -> str:
    return f"row {square // size + 1}, column {square % size + 1}"


@cache
def lines(size: int) -> tuple[range, ...]:
    """The rows, then the columns."""
    rows = [range(row * size, (row + 1) * size) for row in range(size)]
    return (*rows, *(range(column, size * size, size) for column in range(size)))


@cache
def gaps(size: int) -> tuple[tuple[int, int], ...]:
    """Where a sign can stand: along each row, then down each column."""
    return tuple((square, square + line.step) for line in lines(size) for square in line[:-1])


def peers(size: int, square: int) -> list[int]:
    row, column = divmod(square, size)
    return [other for other in (*lines(size)[row], *lines(size)[size + column]) if other != square]


def limits(puzzle: Futoshiki) -> Entries:
    every_note = (1 << puzzle.size) - 1
    return tuple(0 if given else limit for limit in (puzzle.size, every_note) for given in puzzle.givens)


def is_solved(puzzle: Futoshiki, entries: Entries) -> bool:
    digits = puzzle.digits(entries)
    full_set = set(range(1, puzzle.size + 1))
    latin = all({digits[square] for square in line} == full_set for line in lines(puzzle.size))
    return latin and all(digits[smaller] < digits[larger] for smaller, larger in puzzle.less)


def mistakes(puzzle: Futoshiki, solution: Entries, entries: Entries) -> tuple[int, ...]:
    return tuple(square for square in puzzle.squares if entries[square] not in (0, solution[square]))


def spoiled_notes(puzzle: Futoshiki, solution: Entries, before: Entries, after: Entries) -> tuple[int, ...]:
    area = len(puzzle.squares)
    answers = ((area + square, 1 << digit - 1) for square, digit in enumerate(solution) if digit)
    return tuple(slot for slot, answer in answers if after[slot] and before[slot] & ~after[slot] & answer)


def enter(puzzle: Futoshiki, entries: Entries, square: int, digit: int) -> Move:
    """As a player would: the square loses its notes, and the notes along both its lines lose the digit."""
    notes, bit = len(puzzle.squares), 1 << digit - 1
    wanted = {square: digit, notes + square: 0}
    wanted |= {notes + peer: entries[notes + peer] & ~bit for peer in peers(puzzle.size, square)}
    return tuple((slot, value) for slot, value in wanted.items() if entries[slot] != value)
