"""Boards and plain helpers that the Four Winds tests share."""

from functools import cache
from importlib.resources import files

from puzzles.kinds.four_winds.kind import FourWindsKind
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS

KIND = FourWindsKind()
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))

OBLONG = """
. . . . . . . 7
. . . 4 . . . .
5 . 4 . 1 . . .
. . . . . . 4 .
. . . . . 1 . .
. . . . . . . 6
. . . 10 . . . .
. 8 . . 3 . . .
0 . . . . . . 6
"""

# Found by searching random answers; the last two need lengths ruled out before any line can grow.
EXPERT_CODES = (
    "w1660b1c2c3b4a1c3a1a3d4a0b2",
    "w1884c5b0b1b2e6e3d6d0a1j3a2a3b7c4a1",
    "w1993d4e6e3a0a1c0a3c5a2g3b3a3a3b1d4e4a1d4b4f3",
    "w199d5c1a4d2b3d6e1d5d5b0a33d3g5b2b3c3c0a3c4",
)


def board(text):
    """Rows are split by new lines or slashes."""
    return next(read_puzzles(text.replace("/", "\n"), KINDS[KIND.slug])).require_puzzle()


@cache
def starters(level):
    codes = (files("puzzles") / "starter" / "four-winds" / f"{level}.txt").read_text().split()
    return [KIND.decode(code) for code in codes]


@cache
def solution_of(puzzle):
    (solution,) = KIND.prove(puzzle).solutions
    return solution


def blank(puzzle):
    return (0,) * len(KIND.limits(puzzle))


def drawn(puzzle, *lines):
    """Entries from lines such as (row, column, "R", 2)."""
    entries = list(blank(puzzle))
    for row, column, way, length in lines:
        entries[4 * puzzle.numbers.index(row * puzzle.columns + column) + "URDL".index(way)] = length
    return tuple(entries)


def explain_path(puzzle, entries=None):
    """Each board on the way to the finish, with its explanation."""
    entries = entries or blank(puzzle)
    while not KIND.is_solved(puzzle, entries):
        explanation = KIND.explain(puzzle, solution_of(puzzle), entries)
        yield entries, explanation
        after = explanation.applied_to(entries)
        assert sum(after) > sum(entries)
        assert not KIND.mistakes(puzzle, solution_of(puzzle), after)
        entries = after
