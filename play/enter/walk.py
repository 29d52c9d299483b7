"""A whole solve, cut into parts that are each quick to work out and light to load."""

import time
from dataclasses import dataclass

from play.boards.frames import Frame
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, Puzzle

MOST_SHAPES = 6_000
MOST_SHAPES_IN_ONE_EXPLANATION = 18_000
"""An explanation that is too long to share a part has one to itself. Past this, it is cut between two what-ifs."""
SECONDS_TO_A_PART = 0.5
SECONDS_TO_REPEAT_A_PART = 2
"""A part that the reader goes back to must get as far as it did before, even if the server is now slower."""

SOLVED = "Every step had a reason, so no guess was needed."
STUCK = "None of our techniques finds the next step. From here, you would have to guess."


@dataclass(frozen=True)
class Bookmark:
    entries: Entries
    skip: int = 0
    """The steps already seen of the next explanation."""


@dataclass(frozen=True)
class Part:
    frames: list[Frame]
    following: Bookmark | None = None


def walk(puzzle: Puzzle, start: Bookmark, end: Bookmark | None = None) -> Part | None:
    """None unless the puzzle has one solution and the entries agree with it. Raises TooHard.

    `end` is where this part ended when it was first shown.
    """
    kind, entries, skip = kind_of(puzzle), start.entries, start.skip
    solutions = kind.prove(puzzle).solutions
    if len(solutions) != 1 or kind.mistakes(puzzle, solutions[0], entries):
        return None
    frames: list[Frame] = []
    deadline = time.thread_time() + (SECONDS_TO_REPEAT_A_PART if end else SECONDS_TO_A_PART)
    while not kind.is_solved(puzzle, entries):
        if frames and (Bookmark(entries) == end or time.thread_time() > deadline):
            return Part(frames, Bookmark(entries))
        explanation = kind.explain(puzzle, solutions[0], entries)
        if not explanation:
            return Part([*frames, Frame("The techniques end here", STUCK, kind.picture(puzzle, entries))])
        added = _frames_of(puzzle, Bookmark(entries, skip), explanation)
        if frames and _shapes_in(frames + added) > MOST_SHAPES:
            return Part(frames, Bookmark(entries))
        frames += added
        if skip + len(added) < len(explanation.steps):
            return Part(frames, Bookmark(entries, skip + len(added)))
        entries, skip = explanation.applied_to(entries), 0
    return Part([*frames, Frame("Solved", SOLVED, kind.picture(puzzle, entries))])


def _frames_of(puzzle: Puzzle, start: Bookmark, explanation: Explanation) -> list[Frame]:
    """The rest of the explanation, or as many of its whole what-ifs as a part can hold."""
    kind, steps = kind_of(puzzle), explanation.steps
    frames: list[Frame] = []
    for index, step in enumerate(steps[start.skip :], start.skip):
        if _shapes_in(frames) > MOST_SHAPES_IN_ONE_EXPLANATION and not kind.continues_what_if(steps[index - 1], step):
            break
        frames.append(Frame(kind.techniques[step.technique].name, step.text, kind.picture(puzzle, start.entries, step)))
    return frames


def _shapes_in(frames: list[Frame]) -> int:
    return sum(len(frame.picture.shapes) for frame in frames if frame.picture)
