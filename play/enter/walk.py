"""A whole solve, cut into parts that are each quick to work out and light to load."""

import time
from dataclasses import dataclass

from play.boards.frames import Frame
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Entries, Puzzle

MOST_SHAPES = 6_000
SECONDS_TO_A_PART = 0.5


@dataclass(frozen=True)
class Bookmark:
    entries: Entries
    skip: int = 0
    """The steps already seen of the next explanation, since one what-if can outgrow a part."""


@dataclass(frozen=True)
class Part:
    frames: list[Frame]
    following: Bookmark | None = None


def walk(puzzle: Puzzle, start: Bookmark) -> Part | None:
    """None unless the puzzle has one solution and the entries agree with it. Raises TooHard."""
    kind, entries, skip = kind_of(puzzle), start.entries, start.skip
    solutions = kind.prove(puzzle).solutions
    if len(solutions) != 1 or kind.mistakes(puzzle, solutions[0], entries):
        return None
    frames: list[Frame] = []
    shapes, deadline = 0, time.thread_time() + SECONDS_TO_A_PART
    while not kind.is_solved(puzzle, entries):
        if frames and time.thread_time() > deadline:
            return Part(frames, Bookmark(entries))
        explanation = kind.explain(puzzle, solutions[0], entries)
        if not explanation:
            words = "None of our techniques finds the next step. From here, you would have to guess."
            return Part([*frames, Frame("The techniques end here", words, kind.picture(puzzle, entries))])
        for index, step in enumerate(explanation.steps[skip:], skip):
            if shapes > MOST_SHAPES:
                return Part(frames, Bookmark(entries, index))
            picture = kind.picture(puzzle, entries, step)
            frames.append(Frame(kind.techniques[step.technique].name, step.text, picture))
            shapes += len(picture.shapes)
        entries, skip = explanation.applied_to(entries), 0
    return Part(
        [*frames, Frame("Solved", "Every step had a reason, so no guess was needed.", kind.picture(puzzle, entries))]
    )
