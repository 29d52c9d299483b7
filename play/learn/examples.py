"""The position that opens a lesson. It is written out beside the words about it, so no solver can make them untrue."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from django.template.loader import render_to_string

from puzzles.kinds.drawing import Picture
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Mark, Step
from puzzles.kinds.terms import Entries, Puzzle

TOO_FINE_FOR_A_THUMBNAIL = ("candidate", "struck")


@dataclass(frozen=True)
class Example:
    puzzle: Puzzle
    entries: Entries
    step: Step

    def picture(self) -> Picture:
        return kind_of(self.puzzle).picture(self.puzzle, self.entries, self.step)

    def thumbnail(self) -> Picture:
        marks = tuple(mark for mark in self.step.marks if mark.role not in TOO_FINE_FOR_A_THUMBNAIL)
        return replace(self, step=replace(self.step, marks=marks)).picture()


@cache
def example_of(kind: Kind[Any], slug: str) -> Example:
    """Each line of the partial starts with `puzzle`, `entries`, `lit` or the role of some marks."""
    text = render_to_string(f"kinds/{kind.slug}/lessons.html#{slug}-position")
    lines = {name: words for name, *words in map(str.split, text.strip().splitlines())}
    puzzle = kind.decode(*lines.pop("puzzle"))
    entered = dict(_pairs(lines.pop("entries", [])))
    entries = tuple(entered.get(slot, 0) for slot in range(len(kind.limits(puzzle))))
    lit = tuple(map(int, lines.pop("lit")))
    marks = tuple(Mark(square, value, role) for role, words in lines.items() for square, value in _pairs(words))
    return Example(puzzle, entries, Step(slug, "", lit, marks))


def _pairs(words: list[str]) -> list[tuple[int, int]]:
    return [(int(place), int(value)) for place, value in (word.split("=") for word in words)]
