"""Judges the step that a player makes in a drill."""

from dataclasses import dataclass
from typing import Literal

from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Exercise, Explanation
from puzzles.kinds.terms import Entries, Puzzle


@dataclass(frozen=True)
class DrillResult:
    outcome: Literal["right", "wrong", "other", "none"]
    """`other` agrees with the solution without being the drilled step; `none` is no step at all."""
    explanation: Explanation
    """Of the player's own step if that is right, else of the simplest."""
    wrong: tuple[int, ...] = ()


def judge(puzzle: Puzzle, solution: Entries, exercise: Exercise, answer: Entries) -> DrillResult:
    kind, start, simplest = kind_of(puzzle), exercise.start, exercise.steps[0]
    if wrong := kind.mistakes(puzzle, solution, answer) + kind.spoiled_notes(puzzle, solution, start, answer):
        return DrillResult("wrong", simplest, wrong)
    for step in exercise.steps:
        if kind.has_made(puzzle, step.move, start, answer):
            return DrillResult("right", step)
    # Notes are blank in a solution, and every other slot grows towards its value there.
    has_gained = any(solution[slot] and value > start[slot] for slot, value in enumerate(answer))
    every_strike = tuple((slot, 0) for slot, value in enumerate(start) if value and not solution[slot])
    has_struck = kind.has_made(puzzle, every_strike, start, answer)
    return DrillResult("other" if has_gained or has_struck else "none", simplest)
