"""Reasoning as a reader steps through it: a picture and a sentence at a time."""

from dataclasses import dataclass

from puzzles.kinds.drawing import Picture
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import RULES, Explanation, Step
from puzzles.kinds.terms import Entries, Puzzle


@dataclass(frozen=True)
class Frame:
    title: str
    text: str
    picture: Picture | None = None
    technique: str = ""


def where_to_look(puzzle: Puzzle, entries: Entries, explanation: Explanation) -> Frame:
    step = Step(explanation.technique, explanation.where, explanation.look)
    return Frame("Where to look", step.text, kind_of(puzzle).picture(puzzle, entries, step))


def reasons(puzzle: Puzzle, entries: Entries, explanation: Explanation) -> list[Frame]:
    kind = kind_of(puzzle)
    names = {RULES: "The rules"} | {slug: technique.name for slug, technique in kind.techniques.items()}
    return [
        Frame(names[step.technique], step.text, kind.picture(puzzle, entries, step), step.technique)
        for step in explanation.steps
    ]
