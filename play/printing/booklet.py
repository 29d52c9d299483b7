import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzles.kinds.drawing import Picture
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import encode, kind_of
from puzzles.kinds.terms import Puzzle


@dataclass(frozen=True)
class Problem:
    """A puzzle under its number in a booklet."""

    number: int
    puzzle: Puzzle
    title: str = ""

    @property
    def kind(self) -> Kind[Any]:
        return kind_of(self.puzzle)

    @property
    def heading(self) -> str:
        return f"No. {self.number} · {self.title}" if self.title else f"No. {self.number}"

    @property
    def picture(self) -> Picture:
        return self.kind.picture(self.puzzle)


@dataclass(frozen=True)
class Booklet:
    """Every text in it can be printed."""

    title: str
    byline: str
    problems: list[Problem]
    per_page: int
    paper: str
    has_puzzles: bool
    has_solutions: bool
    has_name_line: bool
    has_qr_codes: bool

    @cached_property
    def is_mixed(self) -> bool:
        return len(kinds_of(self.problems)) > 1

    @cached_property
    def has_titles(self) -> bool:
        return any(problem.title for problem in self.problems)

    @cached_property
    def longest_side(self) -> int:
        return max((max(each.puzzle.rows, each.puzzle.columns) for each in self.problems), default=0)

    @cached_property
    def mark(self) -> str:
        """Four digits that match puzzles with their solutions, when the two are printed apart."""
        codes = " ".join(encode(problem.puzzle) for problem in self.problems)
        return str(1000 + int(hashlib.sha256(codes.encode()).hexdigest(), 16) % 9000)


def kinds_of(problems: list[Problem]) -> list[Kind[Any]]:
    return list(dict.fromkeys(problem.kind for problem in problems))
