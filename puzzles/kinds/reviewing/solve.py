"""A solve's log, and the boards that it passes through."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, Move, Puzzle

EXPLAIN = ("nudge", "explanation")
MOMENTARY_HELP = (*EXPLAIN, "hint", "reveal", "check", "rewind")
"""Any other help, such as a look at the solution, lasts to the end of the solve."""


class Line(NamedTuple):
    at: int
    """The clock, in milliseconds. It never goes back."""
    deed: str
    move: Move


@dataclass(frozen=True)
class Help:
    name: str
    line: int | None
    """How many lines came before it. None if it was taken on a board that the log does not show."""
    at: int | None = None
    technique: str = ""


@dataclass(frozen=True)
class Moment:
    """One line of the log, with the board on either side of it."""

    number: int
    """How many lines came before it."""
    line: Line
    before: Entries
    after: Entries
    answers: tuple[int, ...]
    """The slots of the answers that it changed. A line that changed only notes has none."""
    is_tentative: bool


@dataclass(frozen=True)
class Solve:
    puzzle: Puzzle
    solution: Entries
    base: Entries
    lines: tuple[Line, ...]
    help: tuple[Help, ...] = ()
    is_whole: bool = True
    """False if its oldest lines were folded into `base`."""
    joins: frozenset[int] = frozenset()
    """The lines before which the clock took in time from another device's board."""

    @property
    def kind(self) -> Kind[Any]:
        return kind_of(self.puzzle)

    def moments(self) -> Iterator[Moment]:
        answer_slots, entries, trial = self.kind.answer_slots(self.puzzle), list(self.base), _Trial()
        before, in_older_trial = self.base, self._lines_in_a_folded_trial()
        for number, line in enumerate(self.lines):
            for slot, value in line.move:
                entries[slot] = value
            after = tuple(entries)
            answers = tuple(slot for slot, _ in line.move if slot < answer_slots and before[slot] != after[slot])
            trial.is_on |= number < in_older_trial
            trial.follow(line)
            yield Moment(number, line, before, after, answers, trial.is_on or number + 1 < in_older_trial)
            before = after

    def _lines_in_a_folded_trial(self) -> int:
        """A Keep or Discard with no "Try it" before it ends a trial that began in the lines that were folded away."""
        for number, line in enumerate(() if self.is_whole else self.lines):
            if line.deed in ("try", "keep", "discard"):
                return 0 if line.deed == "try" else number + 1
        return 0

    def wrong(self, entries: Entries) -> tuple[int, ...]:
        return self.kind.mistakes(self.puzzle, self.solution, entries)

    def without_mistakes(self, entries: Entries) -> Entries:
        wrong = set(self.wrong(entries))
        return tuple(0 if slot in wrong else value for slot, value in enumerate(entries))

    def right_answers(self, entries: Entries) -> Entries:
        """Without notes either."""
        answer_slots = self.kind.answer_slots(self.puzzle)
        return self.without_mistakes(entries)[:answer_slots] + (0,) * (len(entries) - answer_slots)

    def simplest_step(self, entries: Entries) -> Explanation | None:
        """What Explain would have said, once any wrong answers were taken off."""
        board = self.without_mistakes(entries)
        if self.kind.is_solved(self.puzzle, board):
            return None
        return self.kind.explain(self.puzzle, self.solution, board)

    def argument(self, entries: Entries, slot: int, value: int) -> Explanation | None:
        return self.kind.explain_entry(self.puzzle, self.solution, self.right_answers(entries), slot, value)


class _Step(NamedTuple):
    changes_something: bool
    was_on: bool
    ends_trial: bool


class _Trial:
    """Whether "Try it" is on. Undo and Redo move in and out of it, as in static/js/saves/history.js."""

    def __init__(self) -> None:
        self.is_on = False
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def follow(self, line: Line) -> None:
        if line.deed == "try":
            self.is_on = True
        elif line.deed == "undo":
            step = self._take(self._done, line)
            self._undone.append(_Step(bool(line.move), self.is_on, step.ends_trial))
            self.is_on = step.was_on
        else:
            step = _Step(bool(line.move), False, line.deed in ("keep", "discard"))
            if line.deed == "redo":
                step = self._take(self._undone, line)
            else:
                self._undone.clear()
            self._done.append(_Step(bool(line.move), self.is_on, step.ends_trial))
            self.is_on = not step.ends_trial and (self.is_on or step.was_on)

    @staticmethod
    def _take(steps: list[_Step], line: Line) -> _Step:
        """In older logs an undo passes over Keep, to the move before it."""
        while line.move and steps and not steps[-1].changes_something:
            steps.pop()
        return steps.pop() if steps else _Step(False, False, False)
