"""The simplest argument for one given line, or against it. It may work out other lines on the way."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from puzzles.kinds.four_winds.explaining.phrases import heading, number_in_place
from puzzles.kinds.four_winds.explaining.steps import deduction_step, stop_step, what_if_steps
from puzzles.kinds.four_winds.puzzle import FourWinds, number_of
from puzzles.kinds.four_winds.solving.glossary import TECHNIQUES
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.reasons import Cause, Stop, stop_of, stops_behind
from puzzles.kinds.four_winds.solving.techniques import Count, Deduction, afresh, apply, new_claims, new_counts
from puzzles.kinds.four_winds.solving.what_if import Link, Supposition, essential, refutation
from puzzles.kinds.teaching import RULES, Explanation, Mark, Step
from puzzles.kinds.terms import Entries

RANKS = {technique: rank for rank, technique in enumerate((RULES, *TECHNIQUES))}


def explain_entry(puzzle: FourWinds, solution: Entries, entries: Entries, slot: int, length: int) -> Explanation | None:
    start = Position(puzzle, entries)
    truth = Supposition(slot, length, gets_there=length <= solution[slot])
    deductions = _shortest(start, truth)
    if deductions is not None:
        steps = list(_steps(start, deductions, truth))
        # Against a line, the finding is a step of its own, so every deduction comes before it.
        earlier = deductions[:-1] if truth.gets_there else deductions
        groundwork = len({drawn for deduction in earlier for drawn, _ in deduction.lines} - {slot})
    elif what_if := refutation(start, truth.opposite()):
        steps, groundwork = list(what_if_steps(start, what_if)), 0
    else:
        return None
    technique = max((step.technique for step in steps), key=RANKS.__getitem__)
    number = number_of(slot)
    where = f"Look at {number_in_place(puzzle, number)}. How far must its line {heading(slot)} reach?"
    move = ((slot, length),) if truth.gets_there else ()
    return Explanation(technique, where, (puzzle.numbers[number],), tuple(steps), move, groundwork)


def _in_turn(position: Position, truth: Supposition) -> Iterator[Deduction]:
    """Counting waits until reach has run out, so an argument that counts had to. The line's own deductions go first."""
    while deductions := new_claims(position) or new_counts(position):
        yield from sorted(deductions, key=lambda each: dict(each.lines).get(truth.slot, 0) < truth.length)


def _shortest(start: Position, truth: Supposition) -> list[Deduction] | None:
    """Only the deductions that the truth rests on. None if reach and counting run out first."""
    position = start.copy()
    links = _until_shown(position, _in_turn(position, truth), truth)
    if links is None:
        return None
    while len(fewer := essential(start, links)[:-1]) < len(links) - 1:
        if (shorter := _until_shown(start.copy(), fewer, truth)) is None:
            break
        links = shorter
    return [link.deduction for link in links[:-1]]


def _until_shown(position: Position, deductions: Iterable[Deduction], truth: Supposition) -> list[Link] | None:
    """Makes the deductions one at a time. A last link, which deduces nothing, cites the lines that show the truth."""
    slot, length = truth.slot, truth.length
    links, waiting = [], iter(deductions)
    while position.lengths[slot] < length <= position.furthest[slot]:
        if (earlier := next(waiting, None)) is None:
            return None
        if deduction := afresh(position, earlier):
            links.append(Link(deduction, stops_behind(position, deduction)))
            apply(position, deduction)
    cited = Stop(slot, length, Cause.SPENT, ((slot, length),)) if truth.gets_there else stop_of(position, slot, length)
    return [*links, Link(Count(number_of(slot), ()), [cited])]


def _steps(start: Position, deductions: list[Deduction], truth: Supposition) -> Iterator[Step]:
    """Each keeps the lines that those before it drew, since it may rest on them."""
    position, technique = start.copy(), RULES
    drawn: tuple[Mark, ...] = ()
    for deduction in deductions:
        step = deduction_step(position, deduction)
        yield replace(step, marks=drawn + step.marks)
        drawn += tuple(replace(mark, role="assumed") for mark in step.marks if mark.role == "placed")
        technique = step.technique
        apply(position, deduction)
    if not truth.gets_there:
        step = stop_step(position, stop_of(position, truth.slot, truth.length), technique, follows=bool(deductions))
        yield replace(step, marks=drawn + step.marks)
