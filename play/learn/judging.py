"""Judges the step that a player makes in a drill."""

from dataclasses import dataclass
from typing import Literal

from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, Puzzle


@dataclass(frozen=True)
class DrillResult:
    outcome: Literal["right", "wrong", "other", "none"]
    """`other` agrees with the solution without being the drilled step; `none` is no step at all."""
    explanation: Explanation
    """Of the player's own step if that is right, else of the simplest."""
    wrong: tuple[int, ...] = ()


def judge(puzzle: Puzzle, solution: Entries, start: Entries, answer: Entries, drilled: Explanation) -> DrillResult:
    kind = kind_of(puzzle)
    if wrong := kind.mistakes(puzzle, solution, answer):
        return DrillResult("wrong", drilled, wrong)
    # Notes are blank in a solution, and every other slot grows towards its value there.
    gains = {slot: value for slot, value in enumerate(answer) if solution[slot] and value > start[slot]}
    if not gains:
        return DrillResult("none", drilled)
    for way in (drilled, *kind.explanations(puzzle, solution, start)):
        is_made = any(slot in gains and gains[slot] >= value for slot, value in way.move)
        if is_made and way.technique == drilled.technique:
            return DrillResult("right", way)
    return DrillResult("other", drilled)
