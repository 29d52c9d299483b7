"""Finish it for me."""

from random import Random
from typing import Any

from play.enter.deadline import deadline_in
from play.guards.budget import is_quick_to_solve, within_budget
from puzzles.kinds.registry import kind_of
from puzzles.kinds.setting import CannotFinish, Sketch
from puzzles.kinds.terms import Entries, Puzzle, TooHard

SECONDS_FOR_A_SMALL_BOARD = 2
SECONDS_FOR_A_LARGE_BOARD = 5
"""It leaves a child process time to start, and to prove what it has found."""

ALREADY_FINISHED = "It already has one solution at this level or an easier one, so there is nothing to add."
OUT_OF_TIME = (
    "No way to finish it was found in the time allowed. Try again, or choose another level or a smaller board."
)


def finish_sketch(sketch: Sketch[Any], level: str) -> Puzzle:
    """Raises CannotFinish."""
    seconds = SECONDS_FOR_A_SMALL_BOARD if is_quick_to_solve(sketch.puzzle) else SECONDS_FOR_A_LARGE_BOARD
    try:
        return within_budget(finished, sketch.puzzle, sketch.drawn, level, Random(), seconds)
    except TooHard:
        raise CannotFinish(OUT_OF_TIME) from None


def finished(puzzle: Puzzle, drawn: Entries, level: str, random: Random, seconds: float) -> Puzzle:
    """Raises CannotFinish or TooHard."""
    check_time = deadline_in(seconds)
    if _is_finished(puzzle, level):
        raise CannotFinish(ALREADY_FINISHED)
    result: Puzzle = kind_of(puzzle).setter_tools.finish(Sketch(puzzle, drawn), level, random, check_time)
    if not _is_finished(result, level):
        raise RuntimeError(f"{kind_of(result).encode(result)} was finished, but is no puzzle of level {level}")
    return result


def _is_finished(puzzle: Puzzle, level: str) -> bool:
    kind = kind_of(puzzle)
    has_one_solution = len(kind.prove(puzzle).solutions) == 1
    return has_one_solution and kind.levels.index(kind.grade(puzzle).level) <= kind.levels.index(level)
