"""Why a deduction holds: what stops each line that might have done otherwise."""

from dataclasses import dataclass
from enum import IntEnum

from puzzles.kinds.four_winds.puzzle import number_of, slots_of
from puzzles.kinds.four_winds.solving.glossary import BLOCKED, COUNTING, ONE_WAY_IN, SPENT, WHAT_IF
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.techniques import Claim, Deduction
from puzzles.kinds.teaching import Technique


class Cause(IntEnum):
    """What keeps a line short, plainest first."""

    TOO_FAR = 0
    BLOCKED = 1
    SPENT = 2
    RULED_OUT = 3


@dataclass(frozen=True)
class Stop:
    """A line cannot be this long."""

    slot: int
    length: int
    cause: Cause
    lines: tuple[tuple[int, int], ...] = ()
    """The drawn lines, as slots and lengths, that it rests on."""


def stops_behind(position: Position, deduction: Deduction) -> list[Stop]:
    """Asked of the position as it stands before the deduction is drawn."""
    puzzle, furthest = position.puzzle, position.furthest
    if isinstance(deduction, Claim):
        ways = puzzle.ways_in[deduction.square]
        return [stop_of(position, slot, length) for slot, length in ways if length > furthest[slot]]
    # One forced line rests on the other three directions; of several, each is among the others' three.
    forced = deduction.lines[0][0] if len(deduction.lines) == 1 else None
    return [
        stop_of(position, slot, furthest[slot] + 1)
        for slot in slots_of(deduction.number)
        if slot != forced and furthest[slot] < len(puzzle.rays[slot])
    ]


def technique_of(position: Position, deduction: Deduction) -> Technique:
    if not isinstance(deduction, Claim):
        return COUNTING
    hardest = max((stop.cause for stop in stops_behind(position, deduction)), default=Cause.TOO_FAR)
    return (ONE_WAY_IN, BLOCKED, SPENT, WHAT_IF)[hardest]


def stop_of(position: Position, slot: int, length: int) -> Stop:
    puzzle, number = position.puzzle, number_of(slot)
    if length > puzzle.counts[number]:
        return Stop(slot, length, Cause.TOO_FAR)
    for square in puzzle.rays[slot][position.lengths[slot] : length]:
        if (other := position.covering.get(square)) is not None:
            return Stop(slot, length, Cause.BLOCKED, ((other, puzzle.rays[other].index(square) + 1),))
    if length > position.lengths[slot] + position.unspent(number):
        drawn = [(other, position.lengths[other]) for other in slots_of(number) if other != slot]
        return Stop(slot, length, Cause.SPENT, tuple(line for line in drawn if line[1]))
    return Stop(slot, length, Cause.RULED_OUT)
