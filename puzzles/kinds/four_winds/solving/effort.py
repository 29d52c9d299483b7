"""How much work a board takes: its rounds of deductions, and the what-ifs between them."""

from dataclasses import dataclass

from puzzles.kinds.four_winds.puzzle import FourWinds
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.techniques import Count, rounds
from puzzles.kinds.four_winds.solving.what_if import shortest_lengthening
from puzzles.kinds.terms import Entries

MOST_WHAT_IFS = 3
LONGEST_WHAT_IF = 6
"""In deductions from the supposition to the dead end, which is one of them."""


@dataclass(frozen=True)
class Effort:
    chain: int
    stalls: int
    unsettled: tuple[int, ...]
    """The squares that are left bare."""
    what_ifs: int
    beyond_counting: int
    """How many squares are bare when reach and counting first run out."""


def effort(puzzle: FourWinds, solution: Entries | None = None) -> Effort:
    """With the solution, it goes on by the what-ifs that Explain would take, as long as they are few and short."""
    position = Position(puzzle)
    counted = _follow_rounds(position)
    what_ifs, beyond_counting = 0, position.bare
    while solution and position.bare and what_ifs < MOST_WHAT_IFS:
        what_if = shortest_lengthening(position, solution)
        if what_if is None or len(what_if.chain) > LONGEST_WHAT_IF:
            break
        what_if.supposition.opposite().impose(position)
        what_ifs += 1
        counted += _follow_rounds(position)
    unsettled = tuple(square for square in puzzle.empty_squares if square not in position.covering)
    return Effort(len(counted), sum(counted), unsettled, what_ifs, beyond_counting)


def _follow_rounds(position: Position) -> list[bool]:
    """For each round, whether it took counting."""
    return [isinstance(deductions[0], Count) for deductions in rounds(position)]
