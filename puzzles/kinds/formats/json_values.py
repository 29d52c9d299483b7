"""Puzzles in JSON: an object, objects one after another, or a list of them."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzles.kinds.formats.found import Reading, refusal
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Puzzle, Unreadable

JSON_START = re.compile(r"[^\S\n]*+(\{|\[[^\S\n]*+($|[\[\]{]))", re.MULTILINE)
GOES_ON = r'[^\S\n]*+(?:$|["\[\]{},]|(?:null|NaN|Infinity|true|false|[-.\d]++)[^\S\n]*+(?:$|[,\]]))'
NEXT_VALUE = re.compile(r"[^\s,]")


def end_of_json(text: str, start: int) -> int:
    """An object in a file of many ends where the next begins, so that a broken one takes no other with it."""
    opening = re.compile(r"[^\S\n]{0,100}\{").match(text, start)
    next_object = rf"|\{{|{re.escape(opening[0])}" if opening else ""
    end = re.compile(rf"\n(?:(?!{GOES_ON}){next_object})", re.MULTILINE).search(text, start)
    return end.start() if end else len(text)


def read_json(text: str, line: int, kind: Kind[Any] | None) -> Iterator[Reading]:
    """`text` starts on that line of its file."""
    decoder = json.JSONDecoder(parse_float=_whole_if_it_can_be, object_pairs_hook=_without_repeats)
    try:
        value = decoder.decode(text.rstrip().removesuffix(","))
    except json.JSONDecodeError as error:
        yield refusal(line + error.lineno - 1, f"the JSON is faulty at character {error.colno}: {error.msg}")
    except Unreadable as error:
        yield refusal(line, error.cause)
    except (RecursionError, ValueError):
        yield refusal(line, "the JSON is nested too deeply, or has an enormous number")
    else:
        if value == []:
            yield refusal(line, "the JSON list is empty")
        elif isinstance(value, list):
            yield from _read_items(value, _item_lines(text, line), kind)
        else:
            yield _read_value(value, line, kind)


def _read_items(items: list[Any], lines: Iterator[int], kind: Kind[Any] | None) -> Iterator[Reading]:
    before, line = None, next(lines)
    for number, item in enumerate(items, 1):
        after = next(lines) if number < len(items) else None
        yield replace(_read_value(item, line, kind), item=number if line in (before, after) else None)
        before, line = line, after or line


def _item_lines(text: str, line: int) -> Iterator[int]:
    """The line on which each item of a sound list starts. The json module does not say."""
    decoder, counted, position = json.JSONDecoder(), 0, text.index("[") + 1
    while found := NEXT_VALUE.search(text, position):
        line += text.count("\n", counted, found.start())
        yield line
        counted, position = found.start(), decoder.raw_decode(text, found.start())[1]


def _whole_if_it_can_be(text: str) -> float:
    """A table with gaps is often written with 4.0 for 4."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The json module would keep the last, so two puzzles that lost the braces between them would read as one."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise Unreadable(f"an object in the JSON has the key {json.dumps(key[:20])} twice")
    return found


def _read_value(value: object, line: int, kind: Kind[Any] | None) -> Reading:
    try:
        return Reading(line, _from_json(value, kind))
    except Unreadable as error:
        return refusal(line, error.cause)


def _from_json(value: object, kind: Kind[Any] | None) -> Puzzle:
    if not isinstance(value, dict):
        raise Unreadable("a puzzle in JSON must be an object")
    slug = str(value.get("kind", kind and kind.slug)).strip().lower()
    if slug not in KINDS:
        raise Unreadable(f'"kind" must be {" or ".join(map(json.dumps, KINDS))}')
    puzzle: Puzzle = KINDS[slug].from_json(value)
    return puzzle
