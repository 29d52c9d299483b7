"""A deduction as the player sees it: its sentence, the squares that the sentence needs, and pencil marks."""

from collections.abc import Iterator
from dataclasses import replace

from puzzles.kinds.four_winds.explaining import sentences
from puzzles.kinds.four_winds.puzzle import FourWinds, number_of, slots_of
from puzzles.kinds.four_winds.solving.glossary import WHAT_IF
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.reasons import Cause, Stop, stops_behind, technique_of
from puzzles.kinds.four_winds.solving.techniques import Claim, Deduction, afresh, apply
from puzzles.kinds.four_winds.solving.what_if import WhatIf
from puzzles.kinds.teaching import Mark, Step


def deduction_step(position: Position, deduction: Deduction, supposing: bool = False) -> Step:
    puzzle, stops = position.puzzle, stops_behind(position, deduction)
    if isinstance(deduction, Claim):
        text, focus, room = sentences.claim_text(position, deduction, stops, supposing), deduction.square, []
    else:
        text, focus = sentences.count_text(position, deduction, supposing), puzzle.numbers[deduction.number]
        room = [
            Mark(square, slot, "candidate")
            for slot in slots_of(deduction.number)
            for square in puzzle.rays[slot][position.lengths[slot] : position.furthest[slot]]
        ]
    lit = {focus} if isinstance(deduction, Claim) else set(_drawn(position, deduction.number))
    lit.update(mark.square for mark in room)
    lit.update(square for line in deduction.lines for square in _along(puzzle, *line))
    lit.update(square for stop in stops for square in _evidence(position, stop))
    drawn = [_line_mark(puzzle, *line, "assumed" if supposing else "placed") for line in deduction.lines]
    marks = (Mark(focus, 0, "key"), *room, *drawn)
    return Step(technique_of(position, deduction).slug, text, tuple(sorted(lit)), marks)


def stop_step(position: Position, stop: Stop, technique: str, follows: bool) -> Step:
    puzzle, line = position.puzzle, (stop.slot, stop.length)
    lit = tuple(sorted({*_along(puzzle, *line), *_evidence(position, stop)}))
    return Step(technique, sentences.stop_text(position, stop, follows), lit, (_line_mark(puzzle, *line, "struck"),))


def what_if_steps(position: Position, what_if: WhatIf) -> Iterator[Step]:
    """Each step keeps the pencil marks of those before it, since it may rest on them."""
    puzzle, supposition = position.puzzle, what_if.supposition
    line = supposition.slot, supposition.length
    lit = tuple(sorted(_along(puzzle, *line)))
    pencilled = [_line_mark(puzzle, *line, "assumed" if supposition.gets_there else "struck")]
    yield Step(WHAT_IF.slug, sentences.supposition_text(puzzle, supposition), lit, tuple(pencilled))
    trial = supposition.imposed_on(position)
    for link in what_if.chain:
        if deduction := afresh(trial, link.deduction):
            step = deduction_step(trial, deduction, supposing=True)
            yield replace(step, marks=(*pencilled, *step.marks))
            pencilled += [mark for mark in step.marks if mark.role == "assumed"]
            apply(trial, deduction)
    truth = _line_mark(puzzle, *line, "struck" if supposition.gets_there else "placed")
    yield Step(WHAT_IF.slug, sentences.verdict_text(puzzle, supposition), lit, (truth,))


def continues_what_if(before: Step, step: Step) -> bool:
    """Every deduction has a key square. Two steps with none are one what-if's verdict and the next's supposition."""
    return any(mark.role == "key" for mark in before.marks + step.marks)


def _line_mark(puzzle: FourWinds, slot: int, length: int, role: str) -> Mark:
    return Mark(puzzle.rays[slot][length - 1], slot, role)


def _along(puzzle: FourWinds, slot: int, length: int) -> list[int]:
    return [puzzle.numbers[number_of(slot)], *puzzle.rays[slot][:length]]


def _drawn(position: Position, number: int) -> list[int]:
    return [square for slot in slots_of(number) for square in _along(position.puzzle, slot, position.lengths[slot])]


def _evidence(position: Position, stop: Stop) -> list[int]:
    """The stopped number, with the lines that it has spent or the square that blocks it."""
    puzzle, number = position.puzzle, number_of(stop.slot)
    if stop.cause is Cause.SPENT:
        return _drawn(position, number)
    return [puzzle.numbers[number], *(puzzle.rays[slot][length - 1] for slot, length in stop.lines)]
