"""One puzzle from what a visitor pasted, or from the JSON that the editor wrote."""

from itertools import islice
from typing import Any

from play.guards.refusals import Refusal
from puzzles.kinds.kind import Kind
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.terms import Puzzle

LONGEST_TEXT = 100_000
TOO_LONG = f"This is too long to be one puzzle: the limit is {LONGEST_TEXT:,} characters."


def read_one(text: str, kind: Kind[Any] | None) -> Puzzle:
    if len(text) > LONGEST_TEXT:
        raise Refusal(TOO_LONG, status=413)
    first, *others = islice(read_puzzles(text, kind), 2)
    if first.puzzle and not others:
        return first.puzzle
    fault = first if first.error else others[0]
    cause = fault.error.cause if fault.error else "a second puzzle starts here; enter one at a time"
    words = f"line {fault.line}: {cause}" if len(text.splitlines()) > 1 else cause
    raise Refusal(f"{words[0].upper()}{words[1:].rstrip('.')}.")
