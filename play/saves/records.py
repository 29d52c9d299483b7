"""A game's record, as a browser saves it. docs/saves.md describes the format."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from typing_extensions import TypedDict

from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, read_playable
from play.saves.documents import (
    Attempt,
    BrowserDocument,
    Code,
    Context,
    Count,
    Day,
    FirstFormat,
    Items,
    Milliseconds,
    Slug,
    Words,
)
from play.saves.results import check_solved
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Puzzle

LARGEST_RECORD = 1_000_000

Deed = Literal["move", "undo", "redo", "try", "keep", "discard"]
DEEDS = get_args(Deed)


class LogLine(TypedDict):
    """No model: every save brings all its lines, and a dict is quicker to make. It is as strict as its record."""

    at: Milliseconds
    deed: Deed
    changes: Items[tuple[Count, Count, Count]]


class Help(BrowserDocument):
    id: Words
    name: Words
    line: Count
    at: Milliseconds = 0
    elsewhere: bool = False
    spent: bool = False
    wrong: Items[tuple[Count, Count]] = []
    technique: Words = ""


class Finished(BrowserDocument):
    at: Milliseconds
    on: Day


class Record(BrowserDocument):
    format: FirstFormat
    attempt: Attempt
    round: Count = 0
    code: Code
    context: Context
    kind: Slug
    preset: Slug
    fingerprint: Slug
    rows: Count = 0
    columns: Count = 0
    title: Words
    base: Items[int]
    folded: Count
    log: Items[LogLine]
    clock: Milliseconds
    since_move: Milliseconds = 0
    joins: Items[Count] = []
    help: Items[Help]
    started_on: Day | None
    finished: Finished | None
    removed_at: Count = 0
    created_at: Milliseconds
    updated_at: Milliseconds


def check_record(record: Record) -> None:
    """What passes can be played on any device."""
    puzzle = read_playable(record.code)
    check_entries(puzzle, record.base)
    check_values(puzzle, (change for line in record.log for change in line["changes"]), record.help)
    if record.finished:
        if record.log:
            raise Refusal("A finished game has no log.")
        check_solved(puzzle, record.base)


def check_values(puzzle: Puzzle, changes: Iterable[Sequence[int]], helps: Iterable[Help]) -> None:
    limits = kind_of(puzzle).limits(puzzle)
    struck = (entry for help in helps for entry in help.wrong)
    for slot, *values in (*changes, *struck):
        if slot >= len(limits) or max(values) > limits[slot]:
            raise Refusal(f"The game’s history puts {max(values)} in entry {slot}, which this puzzle cannot hold.")
