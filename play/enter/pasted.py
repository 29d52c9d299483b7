"""One puzzle from what a visitor pasted."""

from itertools import islice
from typing import Any

from play.guards.refusals import Refusal
from puzzles.banks.daily_links import with_codes_for_dailies
from puzzles.kinds.formats.found import Reading
from puzzles.kinds.kind import Kind
from puzzles.kinds.reading import read_puzzles

LONGEST_TEXT = 100_000
TOO_LONG = f"This is too long to be one puzzle: the limit is {LONGEST_TEXT:,} characters."


class FaultyText(Refusal):
    def __init__(self, text: str, reading: Reading) -> None:
        cause = reading.error.cause if reading.error else "a second puzzle starts here; enter one at a time"
        self.line = reading.line if len(text.splitlines()) > 1 else None
        words = f"{reading.place}: {cause}" if self.line or reading.item else cause
        super().__init__(" ".join([f"{words[0].upper()}{words[1:].rstrip('.')}.", *reading.notes]))


def read_one(text: str, kind: Kind[Any] | None) -> Reading:
    """A reading that has a puzzle."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(TOO_LONG, status=413)
    first, *others = islice(read_puzzles(with_codes_for_dailies(text), kind), 2)
    if first.error or others:
        raise FaultyText(text, first if first.error else others[0])
    return first
