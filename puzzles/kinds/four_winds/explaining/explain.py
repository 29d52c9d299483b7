"""The simplest way from the player's board to its next line."""

from collections.abc import Iterable
from dataclasses import replace

from puzzles.kinds.four_winds.explaining.steps import deduction_step, what_if_steps
from puzzles.kinds.four_winds.puzzle import FourWinds, number_of
from puzzles.kinds.four_winds.solving.glossary import TECHNIQUES, WHAT_IF
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.reasons import stops_behind, technique_of
from puzzles.kinds.four_winds.solving.techniques import Claim, Deduction, afresh, new_claims, new_counts
from puzzles.kinds.four_winds.solving.what_if import WhatIf, lengthenings, needed, shortenings, shortest_lengthening
from puzzles.kinds.teaching import Explanation, Mark, Step
from puzzles.kinds.terms import Entries, Move


def explain(puzzle: FourWinds, solution: Entries, entries: Entries) -> Explanation | None:
    position = Position(puzzle, entries)
    if deduction := _simplest(position):
        return _direct(position, deduction)
    return _by_supposing(position, solution)


def every_direct_way(puzzle: FourWinds, entries: Entries) -> list[Explanation]:
    """Each line that reach or counting gives from this board."""
    position = Position(puzzle, entries)
    return [_direct(position, deduction) for deduction in new_claims(position) + new_counts(position)]


def every_what_if(puzzle: FourWinds, solution: Entries, entries: Entries) -> list[Explanation]:
    """Each line that one what-if lengthens from this board."""
    position = Position(puzzle, entries)
    return [_walked_through(position, [], what_if) for what_if in lengthenings(position, solution)]


def _simplest(position: Position) -> Deduction | None:
    """The plainest technique; within it, the one that draws most, then the one with least to say."""

    def difficulty(deduction: Deduction) -> tuple[int, int, int]:
        gain = sum(length - position.lengths[slot] for slot, length in deduction.lines)
        rank = list(TECHNIQUES.values()).index(technique_of(position, deduction))
        return rank, -gain, len(stops_behind(position, deduction))

    return min(new_claims(position) or new_counts(position), key=difficulty, default=None)


def _direct(position: Position, deduction: Deduction) -> Explanation:
    puzzle, step = position.puzzle, deduction_step(position, deduction)
    if isinstance(deduction, Claim):
        square, where = (
            deduction.square,
            "Look at the empty squares in row {}. Find one that only one number can reach.",
        )
    else:
        square, where = (
            puzzle.numbers[deduction.number],
            "Look at the numbers in row {}. Find one that has little room for its lines.",
        )
    return _explanation(puzzle, step.technique, where, square, [step], deduction.lines)


def _by_supposing(position: Position, solution: Entries) -> Explanation | None:
    """Where no single what-if lengthens a line, rules lengths out until something does."""
    narrowed = position.copy()
    ruled_out: list[WhatIf] = []
    while not (ending := _simplest(narrowed) or shortest_lengthening(narrowed, solution)):
        found = list(shortenings(narrowed, solution))
        if not found:
            return None
        for what_if in found:
            what_if.supposition.opposite().impose(narrowed)
        ruled_out += sorted(found, key=lambda what_if: len(what_if.chain))
    stops = ending.stops if isinstance(ending, WhatIf) else stops_behind(narrowed, ending)
    return _walked_through(position, needed(ruled_out, stops), ending)


def _walked_through(position: Position, ruled_out: list[WhatIf], ending: WhatIf | Deduction) -> Explanation:
    steps: list[Step] = []
    barriers: tuple[Mark, ...] = ()
    for what_if in ruled_out:
        steps += _with(barriers, what_if_steps(position, what_if))
        barriers = steps[-1].marks
        what_if.supposition.opposite().impose(position)
    if isinstance(ending, WhatIf):
        steps += _with(barriers, what_if_steps(position, ending))
        move: Move = ((ending.supposition.slot, ending.supposition.length),)
    else:
        deduction = afresh(position, ending) or ending
        steps += _with(barriers, [deduction_step(position, deduction)])
        move = deduction.lines
    square = position.puzzle.numbers[number_of(steps[0].marks[0].value)]
    where = "Look at the numbers in row {}. Try a line in your head, or try leaving it out. Is that a dead end?"
    return _explanation(position.puzzle, WHAT_IF.slug, where, square, steps, move)


def _with(marks: tuple[Mark, ...], steps: Iterable[Step]) -> list[Step]:
    return [replace(step, marks=marks + step.marks) for step in steps]


def _explanation(
    puzzle: FourWinds, technique: str, where: str, square: int, steps: list[Step], move: Move
) -> Explanation:
    row = square // puzzle.columns
    look = range(row * puzzle.columns, (row + 1) * puzzle.columns)
    return Explanation(technique, where.format(row + 1), tuple(look), tuple(steps), move)
