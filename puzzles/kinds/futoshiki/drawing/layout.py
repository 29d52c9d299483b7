"""The board as its template needs it."""

from functools import cache
from typing import Any, NamedTuple

from puzzles.kinds.futoshiki.drawing.picture import chevron
from puzzles.kinds.futoshiki.puzzle import Futoshiki, Sign, lines
from puzzles.kinds.terms import Entries


class Square(NamedTuple):
    size: int
    number: int
    given: int
    relations: dict[int, str]
    """By the step to a neighbour: whether it is "less" or "greater" than that one, where a sign says."""

    @property
    def row(self) -> int:
        return self.number // self.size + 1

    @property
    def column(self) -> int:
        return self.number % self.size + 1

    @property
    def signs(self) -> str:
        around = ((self.relations.get(step), side) for step, side in sides(self.size).items())
        return ", ".join(f"{relation} than the square {side}" for relation, side in around if relation)


class Chevron(NamedTuple):
    """A sign, in hundredths of a square from the board's corner."""

    size: int
    smaller: int
    larger: int

    @property
    def centre(self) -> tuple[int, int]:
        (row, column), (other_row, other_column) = divmod(self.smaller, self.size), divmod(self.larger, self.size)
        return 50 * (column + other_column + 1), 50 * (row + other_row + 1)

    @property
    def path(self) -> str:
        return "M" + " ".join(f"{x:g} {y:g}" for x, y in chevron(self.size, (self.smaller, self.larger)).points)


def layout(puzzle: Futoshiki) -> dict[str, Any]:
    size = puzzle.size
    squares = [Square(size, number, given, {}) for number, given in enumerate(puzzle.givens)]
    for smaller, larger in puzzle.less:
        squares[smaller].relations[larger - smaller] = "less"
        squares[larger].relations[smaller - larger] = "greater"
    return {
        "size": size,
        "clues": {"size": size, "givens": list(puzzle.givens), "less": [list(sign) for sign in puzzle.less]},
        "grid": [squares[start : start + size] for start in range(0, len(squares), size)],
        "signs": [_chevron(size, sign) for sign in puzzle.less],
    }


@cache
def _chevron(size: int, sign: Sign) -> Chevron:
    return Chevron(size, *sign)


def sides(size: int) -> dict[int, str]:
    """By the step from a square to its neighbour."""
    return {-size: "above", 1: "to the right", size: "below", -1: "to the left"}


def describe(puzzle: Futoshiki, entries: Entries) -> list[str]:
    digits, notes = puzzle.digits(entries), entries[len(puzzle.squares) :]

    def name(square: int) -> str:
        noted = " ".join(str(digit) for digit in range(1, puzzle.size + 1) if notes[square] >> digit - 1 & 1)
        return str(digits[square] or (f"notes {noted}" if noted else "empty"))

    rows = lines(puzzle.size)[: puzzle.size]
    return [f"Row {number}: {', '.join(map(name, row))}." for number, row in enumerate(rows, start=1)]
