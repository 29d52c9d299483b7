"""A verdict as its page shows it."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby
from typing import Any

from play.enter.survey import Survey, survey
from play.guards.budget import within_budget
from puzzles.kinds.drawing import Picture
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import kind_of
from puzzles.kinds.solve_report import SolveReport
from puzzles.kinds.teaching import LevelLabel, Step
from puzzles.kinds.terms import Puzzle, TooHard

HEADINGS = ("No solution", "One solution", "Several solutions")
SECONDS_TO_SURVEY = 1


@dataclass(frozen=True)
class Finding:
    puzzle: Puzzle
    survey: Survey = field(default_factory=Survey)
    still_to_do: str = ""
    """For a draft that only needs more clues before it can have a solution."""

    @property
    def verdict(self) -> SolveReport | None:
        return self.survey.verdict

    @property
    def kind(self) -> Kind[Any]:
        return kind_of(self.puzzle)

    @property
    def code(self) -> str:
        return self.kind.encode(self.puzzle)

    @property
    def heading(self) -> str:
        if self.still_to_do:
            return "Not finished yet"
        return HEADINGS[len(self.verdict.proof.solutions)] if self.verdict else "Too hard to settle here"

    @property
    def is_playable(self) -> bool:
        return max(self.puzzle.rows, self.puzzle.columns) <= self.kind.largest_played

    @property
    def level(self) -> LevelLabel | None:
        return self.kind.level_labels[self.verdict.grade.level] if self.verdict and self.verdict.grade else None

    @property
    def techniques(self) -> list[str]:
        slugs = self.verdict.grade.techniques if self.verdict and self.verdict.grade else ()
        return [self.kind.techniques[slug].name for slug in slugs]

    @property
    def clues(self) -> Picture:
        return self.kind.picture(self.puzzle, None, Step("", "", self.open_squares))

    @cached_property
    def open_squares(self) -> tuple[int, ...]:
        """With the differences, which are known even if the search had no time."""
        return tuple(sorted({*self.survey.open_squares, *self.differences}))

    @property
    def open_rows(self) -> list[tuple[int, list[int]]]:
        """Each row that has open squares, and their columns, counted from 1."""
        width = self.puzzle.columns
        rows = groupby(self.open_squares, lambda square: square // width)
        return [(row + 1, [square % width + 1 for square in squares]) for row, squares in rows]

    @property
    def differences(self) -> tuple[int, ...]:
        """The squares in which the solutions disagree."""
        solutions = self.verdict.proof.solutions if self.verdict else ()
        boards = [chain(*self.kind.solution_json(self.puzzle, solution)) for solution in solutions]
        return tuple(square for square, contents in enumerate(zip(*boards, strict=True)) if len(set(contents)) > 1)

    @property
    def first_difference(self) -> str:
        row, column = divmod(self.differences[0], self.puzzle.columns)
        return f"row {row + 1}, column {column + 1}"

    @property
    def solutions(self) -> list[tuple[Picture, str]]:
        """Each as a picture, and as text for a screen reader."""
        lit = Step("", "", self.differences)
        return [
            (self.kind.picture(self.puzzle, solution, lit), self.kind.write_grid(self.puzzle, solution))
            for solution in (self.verdict.proof.solutions if self.verdict else ())
        ]


def examine(puzzle: Puzzle) -> Finding:
    try:
        return Finding(puzzle, within_budget(survey, puzzle, SECONDS_TO_SURVEY))
    except TooHard:
        return Finding(puzzle)


def examine_draft(puzzle: Puzzle) -> Finding:
    still_to_do = kind_of(puzzle).setter_tools.still_to_do(puzzle)
    return Finding(puzzle, still_to_do=still_to_do) if still_to_do else examine(puzzle)
