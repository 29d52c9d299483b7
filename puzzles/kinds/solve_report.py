"""What the commands say about a puzzle."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzles.kinds.registry import encode, kind_of
from puzzles.kinds.teaching import Step
from puzzles.kinds.terms import Grade, Proof, Puzzle


@dataclass(frozen=True)
class SolveReport:
    puzzle: Puzzle
    proof: Proof
    grade: Grade | None
    """Only a puzzle with one solution has a grade."""
    steps: tuple[Step, ...] | None = None
    explained: bool = False
    """Whether the steps finish the puzzle."""

    def as_json(self) -> dict[str, Any]:
        kind, solutions = kind_of(self.puzzle), self.proof.solutions
        data = {
            "kind": kind.slug,
            **kind.to_json(self.puzzle),
            "code": encode(self.puzzle),
            "solutions": len(solutions),
        }
        if self.grade:
            data |= {"level": self.grade.level, "solution": kind.solution_json(self.puzzle, solutions[0])}
        if self.steps is not None:
            steps = [{"technique": step.technique, "text": step.text} for step in self.steps]
            data |= {"steps": steps, "explained": self.explained}
        return data

    def as_text(self) -> str:
        return "\n\n".join(self._paragraphs()) + "\n"

    def _paragraphs(self) -> Iterator[str]:
        puzzle, kind, solutions = self.puzzle, kind_of(self.puzzle), self.proof.solutions
        yield f"{kind.name} {puzzle.columns}×{puzzle.rows}: {self._finding()}\n{encode(puzzle)}"
        yield from (kind.write_grid(puzzle, solution) for solution in solutions or [None])
        if self.steps:
            yield "\n".join(
                f"{number}. {kind.techniques[step.technique].name}: {step.text}"
                for number, step in enumerate(self.steps, 1)
            )
        if self.grade and self.steps is not None and not self.explained:
            yield "The techniques end here: the rest would take a guess."

    def _finding(self) -> str:
        if self.grade:
            return f"one solution, graded {self.grade.level}."
        if self.proof.solutions:
            return "several solutions. Here are two."
        return f"no solution. {self.proof.reason}".strip()


def judge(puzzle: Puzzle, *, explain: bool = False) -> SolveReport:
    """Raises TooHard."""
    kind = kind_of(puzzle)
    proof = kind.prove(puzzle)
    grade = kind.grade(puzzle) if len(proof.solutions) == 1 else None
    if not explain:
        return SolveReport(puzzle, proof, grade)
    steps: list[Step] = []
    entries = (0,) * len(kind.limits(puzzle))
    while grade and not kind.is_solved(puzzle, entries):
        explanation = kind.explain(puzzle, proof.solutions[0], entries)
        if not explanation:
            break
        steps += explanation.steps
        entries = explanation.applied_to(entries)
    return SolveReport(puzzle, proof, grade, tuple(steps), bool(grade) and kind.is_solved(puzzle, entries))
