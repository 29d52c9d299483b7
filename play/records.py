"""A game's record, as a browser saves it. docs/saves.md describes the format."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from play.refusals import Refusal
from play.results import (
    Attempt,
    BrowserDocument,
    Code,
    Context,
    Day,
    FirstFormat,
    Items,
    Milliseconds,
    Slug,
    check_solved,
)
from play.untrusted import check_entries, read_playable
from puzzles.kinds.registry import kind_of

LARGEST_RECORD = 1_000_000

Count = Annotated[int, Field(ge=0, lt=10**14)]
Words = Annotated[str, Field(pattern=r"^[^\x00-\x1f]*$", max_length=100)]


class LogLine(TypedDict):
    """No model: every save brings all its lines, and a dict is quicker to make. It is as strict as its record."""

    at: Milliseconds
    deed: Literal["move", "undo", "redo", "try", "keep", "discard"]
    changes: Items[tuple[Count, Count, Count]]


class Help(BrowserDocument):
    id: Words
    name: Words
    line: Count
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
    title: Words
    base: Items[int]
    folded: Count
    log: Items[LogLine]
    clock: Milliseconds
    help: Items[Help]
    started_on: Day | None
    finished: Finished | None
    created_at: Milliseconds
    updated_at: Milliseconds

    def as_json(self) -> str:
        return self.model_dump_json(by_alias=True, exclude_unset=True)


def check_record(record: Record) -> None:
    """What passes can be played on any device."""
    puzzle = read_playable(record.code)
    check_entries(puzzle, record.base)
    limits = kind_of(puzzle).limits(puzzle)
    changes = (change for line in record.log for change in line["changes"])
    struck = (entry for help in record.help for entry in help.wrong)
    for slot, *values in (*changes, *struck):
        if slot >= len(limits) or max(values) > limits[slot]:
            raise Refusal(f"The game’s history puts {max(values)} in entry {slot}, which this puzzle cannot hold.")
    if record.finished:
        if record.log:
            raise Refusal("A finished game has no log.")
        check_solved(puzzle, record.base)
