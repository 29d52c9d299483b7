"""Phrases that explanations and descriptions share."""

from puzzles.kinds.four_winds.puzzle import FourWinds, number_of, slots_of, wind_of
from puzzles.kinds.terms import Entries
from puzzles.kinds.wording import listed, sentences

HEADINGS = ("up", "to the right", "down", "to the left")
SIDES = ("below", "on the left", "above", "on the right")
"""Where a number stands, seen from a square on its line."""


def heading(slot: int) -> str:
    return HEADINGS[wind_of(slot)]


def the_number(puzzle: FourWinds, number: int) -> str:
    return f"the {puzzle.counts[number]}"


def number_in_place(puzzle: FourWinds, number: int) -> str:
    return f"{the_number(puzzle, number)} in {puzzle.place(puzzle.numbers[number])}"


def number_on_side(puzzle: FourWinds, slot: int) -> str:
    return f"{the_number(puzzle, number_of(slot))} {SIDES[wind_of(slot)]}"


def squares(count: int, more: bool = False) -> str:
    return f"{count} {'more ' if more else ''}square{'' if count == 1 else 's'}"


def entered(puzzle: FourWinds, slot: int, length: int) -> str:
    return f"You drew a line of {squares(length)} {heading(slot)} from {number_in_place(puzzle, number_of(slot))}."


def describe(puzzle: FourWinds, entries: Entries) -> list[str]:
    described = []
    for number in range(len(puzzle.numbers)):
        if lines := [f"{squares(entries[slot])} {heading(slot)}" for slot in slots_of(number) if entries[slot]]:
            described.append(sentences(f"{number_in_place(puzzle, number)} covers {listed(lines)}"))
    return described or ["No line is drawn."]
