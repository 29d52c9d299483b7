"""A picture's digits, signs and dots, in one spelling and free of any frame."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.kinds.formats.captions import quoted
from puzzles.kinds.formats.found import UnknownLayout
from puzzles.kinds.formats.lines import Line, without_frame
from puzzles.kinds.terms import Unreadable

ACROSS, DOWN, EMPTY = "<>", "^v", "."
SPELLINGS = str.maketrans("∧AΛˆ∨Vˇ«‹»›_·•-–—", "^^^^vvv<<>>......", '"')
MARK = re.compile(r"[0-9]{1,4}|\S")
SIGN = re.compile("[<>^∧∨«»‹›ˆˇΛ]")
LINE_OF_LETTER_SIGNS = re.compile(r"(?=.*[AVv])[\W_AVv]+")


@dataclass(frozen=True)
class Mark:
    line: int
    """In the file, from 1."""
    y: int
    x: int
    text: str


def has_signs(lines: Sequence[Line]) -> bool:
    return any(SIGN.search(line.text) or LINE_OF_LETTER_SIGNS.fullmatch(line.text) for line in lines)


def spelled_alike(typed: Sequence[Line]) -> list[Line]:
    lines = without_frame(typed)
    written = [line.text for line in lines if line.is_written]
    cells = [text.split("|") for text in written]
    if len({len(row) for row in cells}) == 1 and all(len(cell.strip()) < 3 for row in cells for cell in row):
        lines = [
            Line(number, "\t".join(cell.strip() for cell in text.split("|"))) if "|" in text else Line(number, text)
            for number, text in lines
        ]
    elif has_signs(lines):
        # Signs may stand in the walls of a ruled board. With no sign, bars are the clues of an Adjacent puzzle.
        lines = [Line(number, re.sub("[|+]", " ", text)) for number, text in lines]
    return [Line(number, _in_columns(text.translate(SPELLINGS))) for number, text in lines]


def _in_columns(text: str) -> str:
    """A spreadsheet has a cell to each square and each gap."""
    cells = re.split("[,;]", text)
    return ("\t".join(cell.strip() for cell in cells) if len(cells) > 1 else text).expandtabs(4)


def alternating(lines: list[Line]) -> list[Line]:
    """For a board whose blank lines of signs were left out, or doubled."""
    rows: list[Line] = []
    for line in lines:
        if line.is_written:
            if rows and not set(DOWN) & set(line.text + rows[-1].text):
                rows.append(Line(line.number, ""))
            rows.append(line)
    return rows


def marks_in(lines: list[Line]) -> list[Mark]:
    marks = [
        Mark(number, y, found.start(), found[0])
        for y, (number, text) in enumerate(lines)
        for found in MARK.finditer(text)
    ]
    strays = [mark for mark in marks if mark.text[0] not in "0123456789" + ACROSS + DOWN + EMPTY]
    characters = {mark.text for mark in strays}
    if not marks or "|" in characters or (len(characters) > 1 and len({mark.line for mark in strays}) > 2):
        raise UnknownLayout
    if strays:
        raise Unreadable(f"{quoted(strays[0].text)} is neither a digit, a sign nor an empty square", strays[0].line)
    return marks


def has_packed_signs(lines: list[Line]) -> bool:
    """Lines of signs with a character to a column, under wider rows, would line up with the wrong squares."""
    signs = [line.text.strip() for line in lines if set(DOWN) & set(line.text)]
    widest = max(len(line.text.strip()) for line in lines)
    is_packed = len(set(map(len, signs))) == 1 and all(re.fullmatch(r"[.0^v]{3,}", text) for text in signs)
    return is_packed and widest >= 2 * len(signs[0]) - 1
