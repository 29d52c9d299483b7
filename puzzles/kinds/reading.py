"""Finds the puzzles in whatever a person pastes or saves."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import IO, Any

from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS, decode
from puzzles.kinds.terms import Puzzle, Unreadable

LARGEST_INPUT = 10 * 1024 * 1024
TOO_LARGE = "the input is larger than 10 MB"
NOT_TEXT = "this is not UTF-8 text; save the file as plain text in UTF-8"
TALLEST_GRID = 200
"""Lines with something on them. After so many with no one-line form among them, the search for one stops."""

COMMENTS = ("#", "```")
"""A chat's code fence counts as one."""

JSON_START = re.compile(r"\s*(\{|\[\s*($|[\[\]{]))")
JSON_GOES_ON = re.compile(r'\s*($|["\[\]{},]|(null|NaN|Infinity|true|false|[-.\d]+)\s*($|[,\]]))')
CODE = re.compile(r"(?:\S*/p/)?(?P<code>[a-z]\d[\w-]{2,})/?(?:[?#]\S*)?", re.ASCII)
LINK = re.compile(r"https?://\S+")
WORDS = re.compile(r"[^\W\d_]{2}")


@dataclass(frozen=True)
class Reading:
    """A puzzle, or why there is none where one was meant."""

    line: int
    puzzle: Puzzle | None = None
    error: Unreadable | None = None


def text_of(file: IO[bytes]) -> str:
    """Raises Unreadable."""
    data = file.read(LARGEST_INPUT + 1)
    if len(data) > LARGEST_INPUT:
        raise Unreadable(TOO_LARGE)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        raise Unreadable(NOT_TEXT, line=len(data[: error.start + 1].splitlines())) from None


def read_puzzles(text: str, kind: Kind[Any] | None = None) -> Iterator[Reading]:
    """At least one reading, in the order of the text. With a kind, puzzles of any other are refused."""
    if len(text) > LARGEST_INPUT:
        yield _refusal(1, TOO_LARGE)
    else:
        lines = ["" if line.lstrip().startswith(COMMENTS) else line for line in text.replace("\ufeff", "").splitlines()]
        for reading in _read(lines, kind):
            if kind and reading.puzzle and reading.puzzle.kind != kind.slug:
                yield _refusal(reading.line, f"this is {KINDS[reading.puzzle.kind].name}, not {kind.name}")
            else:
                yield reading


def _read(lines: list[str], kind: Kind[Any] | None) -> Iterator[Reading]:
    """The text is a list of puzzles if any line is one by itself, and otherwise a single grid."""
    items = _items(lines, kind)
    above: list[tuple[int, Reading | None]] = []
    for number, reading in islice(items, TALLEST_GRID):
        if reading:
            untitled = [item for item in above if not _is_title(lines[item[0] - 1])]
            for line, listed in chain(untitled, [(number, reading)], items):
                yield listed or _refusal(line, "this is not a puzzle code, link, game ID or JSON object")
            return
        above.append((number, reading))
    yield _read_grid(lines, above[0][0], kind) if above else _refusal(1, "there is no puzzle here")


def _is_title(line: str) -> bool:
    return bool(WORDS.search(line)) and not LINK.fullmatch(line.strip())


def _items(lines: list[str], kind: Kind[Any] | None) -> Iterator[tuple[int, Reading | None]]:
    """Each line or JSON value that is not blank, with None for a line that is no puzzle by itself."""
    start = 0
    while start < len(lines):
        end, number = start + 1, start + 1
        if JSON_START.match(lines[start]):
            end = _json_end(lines, start)
            yield from ((number, reading) for reading in _read_json("\n".join(lines[start:end]), number, kind))
        # A spreadsheet adds quotes and separators around a line.
        elif line := lines[start].strip().strip('",; \t'):
            yield number, _read_line(line, number)
        start = end


def _json_end(lines: list[str], start: int) -> int:
    """An object in a file of many ends where the next begins, so that a broken one takes no other with it."""
    opening = lines[start][: lines[start].find("{") + 1]
    next_object = opening if opening.strip() == "{" else None
    for end in range(start + 1, len(lines)):
        if not JSON_GOES_ON.match(lines[end]) or (next_object and lines[end].startswith((next_object, "{"))):
            return end
    return len(lines)


def _read_json(text: str, line: int, kind: Kind[Any] | None) -> Iterator[Reading]:
    try:
        value = json.loads(text.rstrip().removesuffix(","), parse_float=_whole_if_it_can_be)
    except json.JSONDecodeError as error:
        yield _refusal(line + error.lineno - 1, f"the JSON is faulty at character {error.colno}: {error.msg}")
    except (RecursionError, ValueError):
        yield _refusal(line, "the JSON is nested too deeply, or has an enormous number")
    else:
        if value == []:
            yield _refusal(line, "the JSON list is empty")
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            try:
                yield Reading(line, _from_json(item, kind))
            except Unreadable as error:
                yield _refusal(line, f"item {number} of the list: {error.cause}" if item is not value else error.cause)


def _whole_if_it_can_be(text: str) -> float:
    """A table with gaps is often written with 4.0 for 4."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _from_json(item: object, kind: Kind[Any] | None) -> Puzzle:
    if not isinstance(item, dict):
        raise Unreadable("a puzzle in JSON must be an object")
    slug = str(item.get("kind", kind and kind.slug)).strip().lower()
    if slug not in KINDS:
        raise Unreadable(f'"kind" must be {" or ".join(map(json.dumps, KINDS))}')
    puzzle: Puzzle = KINDS[slug].from_json(item)
    return puzzle


def _read_line(line: str, number: int) -> Reading | None:
    try:
        for kind in KINDS.values():
            if puzzle := kind.read_line(line):
                return Reading(number, puzzle)
        found = CODE.fullmatch(line)
        if found and found["code"].startswith(tuple(kind.letter for kind in KINDS.values())):
            return Reading(number, decode(found["code"]))
    except Unreadable as error:
        return _refusal(number, error.cause)
    return None


def _read_grid(lines: Sequence[str], first: int, kind: Kind[Any] | None) -> Reading:
    if all(LINK.fullmatch(line.strip()) for line in lines if line.strip()):
        return _refusal(first, "this link holds no puzzle that Orderfern can read")
    kind = kind or next((kind for kind in KINDS.values() if kind.recognises_grid(lines)), None)
    if not kind:
        return _refusal(first, "this is no form of puzzle that Orderfern reads")
    try:
        return Reading(first, kind.read_grid(lines))
    except Unreadable as error:
        return _refusal(error.line or first, error.cause)


def _refusal(line: int, cause: str) -> Reading:
    return Reading(line, error=Unreadable(cause, line))
