"""A solve's timed log, as a browser saves it. docs/saves.md describes the format."""

from typing import Annotated

from pydantic import Field

from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, read_playable
from play.saves.documents import Attempt, BrowserDocument, Code, Count, FirstFormat, Items
from play.saves.records import DEEDS, Help, check_values
from play.saves.results import check_solved


class Log(BrowserDocument):
    format: FirstFormat
    attempt: Attempt
    code: Code
    base: Items[int]
    folded: Count
    lines: Items[Annotated[Items[Count], Field(min_length=2)]]
    """Each is the clock, the deed's number, and then a slot, its value before and its value after for each change."""
    joins: Items[Count] = []
    help: Items[Help]


def check_log(log: Log) -> None:
    """What passes can be replayed to the finish."""
    puzzle = read_playable(log.code)
    entries = list(check_entries(puzzle, log.base))
    changes: list[tuple[int, int, int]] = []
    for number, (_, deed, *rest) in enumerate(log.lines, start=1):
        if deed >= len(DEEDS) or len(rest) % 3:
            raise Refusal(f"Line {number} of the log is not a deed with its changes.")
        changes += zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    check_values(puzzle, changes, log.help)
    for slot, _, after in changes:
        entries[slot] = after
    check_solved(puzzle, entries)
