"""A position as an address names it, and the exercise that it makes.

A child process works out a large board's, so nothing here may import a model.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from django.http import HttpRequest

from play.guards.budget import within_budget
from play.guards.refusals import Refusal
from play.guards.untrusted import parse_aim, proved, read_entries, read_playable
from puzzles.kinds.registry import encode, kind_of
from puzzles.kinds.teaching import Exercise
from puzzles.kinds.terms import Entries, Puzzle, TooHard

Aim = tuple[int, int]

MOST_STEPS = 150
"""A verdict draws every step at once. The starter drills need half as many at most."""


@dataclass(frozen=True)
class Position:
    code: str
    entries: Entries
    aim: Aim | None = None
    """The slot and value of the one answer that is asked for. Without it, the drill is of the simplest step."""

    def query(self) -> dict[str, str]:
        parts = {"entries": self.entries, "aim": self.aim}
        return {name: ".".join(map(str, numbers)) for name, numbers in parts.items() if numbers}

    def as_json(self, technique: str) -> dict[str, str]:
        """As a training record holds it."""
        return {"code": self.code, "aim": "", **self.query(), "technique": technique}

    def turned(self, turn: int) -> "Position":
        """In that one of its puzzle's versions."""
        puzzle = read_playable(self.code)
        kind = kind_of(puzzle)
        versions = kind.versions(puzzle)
        turn %= len(versions)
        slots = sorted(kind.move_in_version(puzzle, turn, tuple(enumerate(self.entries))))
        aim = kind.move_in_version(puzzle, turn, (self.aim,))[0] if self.aim else None
        return Position(encode(versions[turn]), tuple(value for _, value in slots), aim)


def read_position(request: HttpRequest, code: str) -> Position:
    puzzle = read_playable(code)
    return Position(code, read_entries(request, puzzle), parse_aim(request.GET.get("aim", ""), puzzle))


@lru_cache(maxsize=32)
def exercise_at(position: Position) -> Exercise:
    """Raises a Refusal that says why the position makes no drill."""
    puzzle, solution = proved(position.code)
    kind, entries = kind_of(puzzle), position.entries
    if kind.is_solved(puzzle, entries):
        raise Refusal("This board is already solved.", status=404)
    if kind.mistakes(puzzle, solution, entries):
        raise Refusal("This board has a mistake on it.", status=404)
    if position.aim:
        _check_aim(puzzle, solution, entries, *position.aim)
    try:
        exercise = within_budget(_exercise, puzzle, solution, entries, position.aim)
    except TooHard:
        raise Refusal("This step takes more searching than this site allows for one.", status=404) from None
    if exercise is None:
        raise Refusal("None of our techniques finds this step in a way that is short enough to follow.", status=404)
    return exercise


def _check_aim(puzzle: Puzzle, solution: Entries, entries: Entries, slot: int, value: int) -> None:
    kind = kind_of(puzzle)
    if any(entries[kind.answer_slots(puzzle) :]):
        raise Refusal("A drill that asks for one answer starts with no notes.", status=404)
    if value <= entries[slot] or kind.mistakes(puzzle, solution, (*entries[:slot], value, *entries[slot + 1 :])):
        raise Refusal("A drill can only ask for a right answer that its board lacks.", status=404)


def _exercise(puzzle: Puzzle, solution: Entries, entries: Entries, aim: Aim | None) -> Exercise | None:
    kind = kind_of(puzzle)
    if aim:
        explanation = kind.explain_entry(puzzle, solution, entries, *aim)
        exercise = Exercise(explanation.technique, entries, (explanation,)) if explanation else None
    else:
        exercise = kind.exercise(puzzle, solution, entries)
    if exercise is None:
        return None
    short = tuple(way for way in exercise.steps if len(way.steps) <= MOST_STEPS)
    return replace(exercise, steps=short) if short else None
