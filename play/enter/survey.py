"""The verdict, with what a setter wants next: the squares that are still open, or the clues that could go."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from play.enter.deadline import deadline_in
from puzzles.kinds.registry import kind_of
from puzzles.kinds.setting import SpareClue
from puzzles.kinds.solve_report import SolveReport, judge
from puzzles.kinds.terms import Puzzle, TooHard

T = TypeVar("T")


@dataclass(frozen=True)
class Survey:
    verdict: SolveReport | None = None
    """None where nothing is settled, as when the solver runs out of its budget."""
    open_squares: tuple[int, ...] = ()
    spare_clues: tuple[SpareClue, ...] = ()
    is_complete: bool = True
    """False if time ran out. What was found by then is certain, but there may be more."""


def survey(puzzle: Puzzle, seconds: float) -> Survey:
    """The time is for the search that follows the verdict. Raises TooHard."""
    verdict, tools = judge(puzzle), kind_of(puzzle).setter_tools
    solutions, check_time = verdict.proof.solutions, deadline_in(seconds)
    if not solutions:
        return Survey(verdict)
    if verdict.grade:
        clues, is_complete = _gather(tools.spare_clues(puzzle, solutions[0], check_time))
        return Survey(verdict, spare_clues=clues, is_complete=is_complete)
    squares, is_complete = _gather(tools.open_squares(puzzle, solutions[0], check_time))
    return Survey(verdict, open_squares=squares, is_complete=is_complete)


def _gather(search: Iterator[T]) -> tuple[tuple[T, ...], bool]:
    found = []
    try:
        for each in search:
            found.append(each)
    except TooHard:
        return tuple(found), False
    return tuple(found), True
