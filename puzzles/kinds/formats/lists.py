"""A text that lists its puzzles, each as a line or as JSON."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from puzzles.kinds.formats.captions import is_caption, passed_over
from puzzles.kinds.formats.found import Reading, refusal
from puzzles.kinds.formats.json_values import JSON_START, end_of_json, read_json
from puzzles.kinds.formats.lines import LONGEST_LINE, WRITTEN, Line, end_of_line
from puzzles.kinds.formats.one_line import is_bare_link, links_in, read_line, resembles_a_puzzle
from puzzles.kinds.formats.sections import MOST_ROWS
from puzzles.kinds.kind import Kind

COMMENTS = re.compile(r"^[^\S\n]*+(?:#|```).*+(?:\s*+(?:#|```).*+)*+", re.MULTILINE)
NOT_LISTED = "this is not a puzzle code, link, game ID or JSON object"
EMPTY_LINK = "this link holds no puzzle that can be read here"


class Item(NamedTuple):
    line: Line
    reading: Reading | None = None
    """None for a line that is no puzzle by itself."""


def read_list(text: str, kind: Kind[Any] | None) -> Iterator[Reading] | None:
    """None if no line near the top is a puzzle by itself, as in a grid."""
    items = _items(COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), text), kind)
    top = []
    for item in islice(items, MOST_ROWS):
        top.append(item)
        if item.reading:
            return _readings(chain(top, items))
    if not top:
        return iter([refusal(1, "there is no puzzle here")])
    if any(is_bare_link(line.text) for line, _ in top) and all(is_caption(line.text) for line, _ in top):
        return iter([refusal(next(line.number for line, _ in top if is_bare_link(line.text)), EMPTY_LINK)])
    return None


def _items(text: str, kind: Kind[Any] | None) -> Iterator[Item]:
    position, number = 0, 1
    while written := WRITTEN.search(text, position):
        start = text.rfind("\n", 0, written.start()) + 1
        number += text.count("\n", position, start)
        if JSON_START.match(text, start):
            position = end_of_json(text, start)
            yield from (Item(Line(number, ""), reading) for reading in read_json(text[start:position], number, kind))
            number += text.count("\n", start, position)
        else:
            position = end_of_line(text, start)
            # A spreadsheet adds quotes and separators around a line, and a chat adds backticks.
            line = Line(number, text[start:position].strip().strip('",; \t`'))
            readings = read_line(line.text, number) if len(line.text) <= LONGEST_LINE else []
            yield from [Item(line, reading) for reading in readings] or [Item(line)]


def _readings(items: Iterable[Item]) -> Iterator[Reading]:
    """Words may stand above the first puzzle, and after a link, as in a message. Any other line is named as a fault."""
    held: Reading | None = None
    captions: list[Line] = []
    allows_words = True
    for line, reading in items:
        if not reading and len(captions) < MOST_ROWS and (line.is_ruled or (allows_words and _is_words(line.text))):
            captions.append(line)
            continue
        if held:
            yield held
        if reading:
            allows_words = bool(links_in(line.text))
        held = reading or refusal(line.number, EMPTY_LINK if is_bare_link(line.text) else NOT_LISTED)
        held, captions = held.with_notes(*passed_over(captions)), []
    if held:
        yield held.with_notes(*passed_over(captions))


def _is_words(text: str) -> bool:
    """A line with no letter or digit, such as a row of emoji, cannot be part of a puzzle."""
    if len(text) > LONGEST_LINE:
        return False
    return not re.search(r"[\w.<>]", text) or (is_caption(text) and not resembles_a_puzzle(text))
