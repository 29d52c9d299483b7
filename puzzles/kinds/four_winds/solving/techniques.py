"""The two rules that define the levels, reach and counting, and the solve that applies them round by round."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzles.kinds.four_winds.puzzle import slots_of
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.terms import Move


class Claim(NamedTuple):
    """What is forced at one bare square."""

    square: int
    lines: Move


class Count(NamedTuple):
    """What is forced at one number."""

    number: int
    lines: Move


Deduction = Claim | Count
"""Its lines are at least that long. With no lines, it is a dead end: the square or number cannot be served."""


def sole_reacher(position: Position, square: int) -> Claim | None:
    """A bare square that only one number reaches belongs to that number."""
    if square in position.covering:
        return None
    reachers = position.reachers(square)
    return Claim(square, tuple(reachers)) if len(reachers) < 2 else None


def counting(position: Position, number: int) -> Count | None:
    """What three directions cannot hold, the fourth must take."""
    spare = position.spare_room(number)
    if spare < 0:
        return Count(number, ())
    if not position.unspent(number):
        return None
    lines = tuple((slot, position.furthest[slot] - spare) for slot in slots_of(number) if position.room(slot) > spare)
    return Count(number, lines) if lines else None


def new_claims(position: Position) -> list[Deduction]:
    squares, position.changed_squares = position.changed_squares.difference(position.covering), set()
    return [claim for square in sorted(squares) if (claim := sole_reacher(position, square))]


def new_counts(position: Position) -> list[Deduction]:
    numbers, position.changed_numbers = position.changed_numbers, set()
    return [count for number in sorted(numbers) if (count := counting(position, number))]


def afresh(position: Position, deduction: Deduction) -> Deduction | None:
    """What the same square or number gives in another position."""
    if isinstance(deduction, Claim):
        return sole_reacher(position, deduction.square)
    return counting(position, deduction.number)


def apply(position: Position, deduction: Deduction) -> None:
    for slot, length in deduction.lines:
        # A line that has meanwhile lost its way leaves a dead end, which the next round finds.
        if length <= position.furthest[slot]:
            position.draw(slot, length)


def rounds(position: Position) -> Iterator[list[Deduction]]:
    """All that reach gives at once, else all that counting gives. A round is drawn after it has been yielded."""
    while deductions := new_claims(position) or new_counts(position):
        yield deductions
        for deduction in deductions:
            apply(position, deduction)
