"""Finds the puzzles in whatever a person pastes or saves."""

from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from puzzles.kinds.formats.found import Reading, refusal
from puzzles.kinds.formats.grids import read_grids
from puzzles.kinds.formats.lists import read_list
from puzzles.kinds.formats.saves import read_saves
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Unreadable

LARGEST_INPUT = 10 * 1024 * 1024
TOO_LARGE = "the input is larger than 10 MB"
NOT_TEXT = "this is not UTF-8 text; save the file as plain text in UTF-8"

LINE_ENDS = ("\r\n", *"\r\v\f\x85\u2028\u2029")
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"
"""Editors and web pages leave these in copied text."""


def text_of(file: IO[bytes]) -> str:
    """Raises Unreadable."""
    data = file.read(LARGEST_INPUT + 1)
    if len(data) > LARGEST_INPUT:
        raise Unreadable(TOO_LARGE)
    # UTF-16 with no byte order mark would pass for UTF-8 with a NUL after each letter.
    if (nul := data.find(0)) >= 0:
        raise Unreadable(NOT_TEXT, _line_at(data, nul))
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        raise Unreadable(NOT_TEXT, _line_at(data, error.start)) from None


def _line_at(data: bytes, position: int) -> int:
    return 1 + data.count(b"\n", 0, position) + data.count(b"\r", 0, position) - data.count(b"\r\n", 0, position)


def read_puzzles(text: str, kind: Kind[Any] | None = None, *, any_kind: bool = False) -> Iterator[Reading]:
    """At least one reading, in the order of the text.

    `kind` settles a grid or an object that could be either. A puzzle of another kind is refused, unless `any_kind`.
    """
    if len(text) > LARGEST_INPUT:
        yield refusal(1, TOO_LARGE)
        return
    text = plain_text(text)
    for reading in read_saves(text) or read_list(text, kind) or read_grids(text, kind):
        if kind and not any_kind and reading.puzzle and reading.puzzle.kind != kind.slug:
            error = Unreadable(f"this is {kind_of(reading.puzzle).name}, not {kind.name}", reading.line)
            yield replace(reading, puzzle=None, error=error)
        else:
            yield reading


def plain_text(text: str) -> str:
    for line_end in LINE_ENDS:
        text = text.replace(line_end, "\n")
    for character in INVISIBLE:
        text = text.replace(character, "")
    return text
