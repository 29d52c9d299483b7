"""A finished game, as a browser reports it. docs/saves.md describes the format."""

from collections.abc import Sequence

from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, read_playable
from play.saves.documents import Attempt, BrowserDocument, Code, Context, Day, FirstFormat, Items, Milliseconds, Slug
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Puzzle

LARGEST_RESULT = 16_000


class Finish(BrowserDocument):
    context: Context
    kind: Slug
    preset: Slug
    clock: Milliseconds
    assisted: bool
    started_on: Day
    finished_on: Day
    finished_at: Milliseconds
    format: FirstFormat
    attempt: Attempt
    code: Code
    entries: Items[int]

    @property
    def seconds(self) -> int:
        return self.clock // 1000


def check_finish(finish: Finish) -> Puzzle:
    """By the rules alone. Only a proved puzzle is put in play or tallied, so a proof here would only cost time."""
    puzzle = read_playable(finish.code)
    check_solved(puzzle, finish.entries)
    return puzzle


def check_solved(puzzle: Puzzle, entries: Sequence[int]) -> None:
    if not kind_of(puzzle).is_solved(puzzle, check_entries(puzzle, entries)):
        raise Refusal("These entries do not solve the puzzle.")
