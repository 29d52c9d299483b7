"""A text's numbered lines, and the blank and ruled ones among them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

LONGEST_LINE = 20_000
"""Outside JSON. It is far more than a row needs, since a spreadsheet may save blank cells after one."""
LONGEST_GAP = 32
"""So many blank lines beside a board could be its rows. More are only counted."""

WRITTEN = re.compile(r'[^\s,;"]')
"""A spreadsheet saves a blank line as quotes and separators."""
RULE = re.compile(r"[-=*~+|:\s\u2500-\u257f–—]+")
STROKE = re.compile(r"[-=*~–—]{3}|[+:]-|-[+:]|[─━═]|^\|(-+\|)+$")
FRAME = str.maketrans("│┃║", "|||")


class Line(NamedTuple):
    number: int
    """In the file, from 1."""
    text: str

    @property
    def is_written(self) -> bool:
        return bool(WRITTEN.search(self.text))

    @property
    def is_ruled(self) -> bool:
        text = self.text.strip(' \t,;"')
        return bool(RULE.fullmatch(text) and STROKE.search(text))

    @property
    def has_content(self) -> bool:
        return self.is_written and not self.is_ruled


def end_of_line(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def lines_of(text: str) -> Iterator[Line]:
    """Leaves out the middle of a long gap, so that millions of blank lines cost nothing."""
    position, number = 0, 1
    while position < len(text):
        written = WRITTEN.search(text, position)
        start = max(text.rfind("\n", position, written.start()) + 1, position) if written else len(text)
        if start > position:
            gap = text[position:start].removesuffix("\n")
            yield from _ends_of_gap(gap, number)
            number += gap.count("\n") + 1
        if not written:
            return
        end = end_of_line(text, start)
        yield Line(number, text[start:end])
        position, number = end + 1, number + 1


def _ends_of_gap(gap: str, first: int) -> Iterator[Line]:
    count = gap.count("\n") + 1
    if count <= 2 * LONGEST_GAP:
        yield from (Line(*line) for line in enumerate(gap.split("\n"), first))
    else:
        yield from (Line(*line) for line in enumerate(gap.split("\n", LONGEST_GAP)[:-1], first))
        yield from (Line(*line) for line in enumerate(gap.rsplit("\n", LONGEST_GAP)[1:], first + count - LONGEST_GAP))


def without_frame(lines: Sequence[Line]) -> list[Line]:
    """Drops ruled lines, and the bars down both sides of a board."""
    # Where rows write their empty squares as bare dashes, a line of dashes as long as they are is an empty row.
    dashed = {len(line.text) for line in lines if re.fullmatch(r"\s*(?=\S*-)\S+\s*", line.text) and not line.is_ruled}
    rows = [
        Line(line.number, line.text.translate(FRAME))
        for line in lines
        if not line.is_ruled or (len(line.text) in dashed and set(line.text) <= set("-| "))
    ]
    written = [line for line in rows if line.is_written]
    if written and all(re.fullmatch(r"\|.*\|", line.text.strip()) for line in written):
        return [Line(line.number, line.text.strip()[1:-1]) for line in written]
    return rows
