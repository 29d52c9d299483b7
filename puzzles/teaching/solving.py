"""A stored puzzle's solution and solving path. A code too damaged to have one solution has neither."""

from dataclasses import dataclass
from functools import lru_cache

from puzzles.kinds.drawing import Picture
from puzzles.kinds.registry import decode, kind_of
from puzzles.kinds.teaching import Explanation, Technique
from puzzles.kinds.terms import Entries, Puzzle, TooHard, Unreadable


@dataclass(frozen=True)
class ExplainedMove:
    puzzle: Puzzle
    before: Entries
    explanation: Explanation

    @property
    def technique(self) -> Technique:
        return kind_of(self.puzzle).techniques[self.explanation.technique]

    @property
    def beyond_basics(self) -> bool:
        return self.technique.level != kind_of(self.puzzle).levels[0]

    @property
    def conclusion(self) -> str:
        return self.explanation.steps[-1].text

    def illustrated(self) -> list[tuple[str, Picture]]:
        kind = kind_of(self.puzzle)
        return [(step.text, kind.picture(self.puzzle, self.before, step)) for step in self.explanation.steps]


def solution_picture(code: str) -> Picture | None:
    solved = solve(code)
    return kind_of(solved[0]).picture(*solved) if solved else None


@lru_cache(maxsize=8)
def solving_path(code: str) -> list[ExplainedMove]:
    if (solved := solve(code)) is None:
        return []
    puzzle, solution = solved
    kind = kind_of(puzzle)
    entries = tuple(0 for _ in kind.limits(puzzle))
    path = []
    while not kind.is_solved(puzzle, entries) and (explanation := kind.explain(puzzle, solution, entries)):
        path.append(ExplainedMove(puzzle, entries, explanation))
        entries = explanation.applied_to(entries)
    return path


def solve(code: str) -> tuple[Puzzle, Entries] | None:
    try:
        puzzle = decode(code)
        solutions = kind_of(puzzle).prove(puzzle).solutions
    except (Unreadable, TooHard):
        return None
    return (puzzle, solutions[0]) if len(solutions) == 1 else None
