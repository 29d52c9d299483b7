"""A grid of numbers and empty squares, split into fields: by a separator, by spaces, or a character to a square."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from puzzles.kinds.formats.captions import quoted
from puzzles.kinds.formats.found import UnknownLayout
from puzzles.kinds.formats.lines import Line, without_frame
from puzzles.kinds.terms import Unreadable

EMPTY_MARKS = {"", ".", "-", "_", "·", "•", "–", "—"}
NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?")


class Row(NamedTuple):
    line: int
    fields: list[str]


class Edges(Enum):
    WRITTEN = auto()
    """Every square has a mark or a field."""
    PADDED = auto()
    """Empty squares are blanks, and the lines are equally long."""
    TRIMMED = auto()
    """Blanks or empty fields were cut from the ends of the lines, so the board may be wider than it looks."""


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    edges: Edges = Edges.WRITTEN

    def numbers(self) -> list[list[int | None]]:
        return [[number_in(field) for field in row.fields] for row in self.rows]

    def check(self) -> None:
        """Raises Unreadable unless the rows are equally long, and hold only squares."""
        width = Counter(len(row.fields) for row in self.rows).most_common(1)[0][0] if self.rows else 0
        for row in self.rows:
            stray = next((field for field in row.fields if not is_square(field)), None)
            if stray is None and len(row.fields) == width:
                continue
            if not self._is_mostly_a_board(width):
                raise UnknownLayout
            if stray is None:
                raise Unreadable(f"this row has {len(row.fields)} squares, but the board is {width} wide", row.line)
            raise Unreadable(
                f"{quoted(stray)} is neither a number nor an empty square (write a dot for that)", row.line
            )
        if len(self.rows) < 2 or width < 2:
            raise UnknownLayout

    def _is_mostly_a_board(self, width: int) -> bool:
        fields = [field for row in self.rows for field in row.fields]
        strays = {field for field in fields if not is_square(field)}
        misshapen = sum(len(row.fields) != width or any(" " in field for field in row.fields) for row in self.rows)
        # A list of numbers has no empty squares. A board may write them all with one mark that we do not know.
        has_empty_squares = not EMPTY_MARKS.isdisjoint(fields) or [len(stray) for stray in strays] == [1]
        few = max(1, len(self.rows) // 3)
        return len(self.rows) > 1 and width > 1 and has_empty_squares and misshapen <= few and len(strays) <= few + 1


def is_square(field: str) -> bool:
    return field in EMPTY_MARKS or bool(NUMBER.fullmatch(field))


def number_in(field: str) -> int | None:
    number = NUMBER.fullmatch(field)
    return int(number[1]) if number else None


def read_table(typed: Sequence[Line]) -> Table:
    lines = without_frame(typed)
    texts = [line.text for line in lines if line.is_written]
    if separator := _separator(texts):
        return _separated(lines, separator)
    if _has_blank_squares(texts):
        return _with_blank_squares(lines)
    is_packed = sum(len(text.split()) == 1 for text in texts) * 2 > len(texts)
    written = [line for line in lines if line.is_written]
    return Table([Row(number, _packed(text.strip()) if is_packed else text.split()) for number, text in written])


def split_fields(text: str, separator: str) -> list[str]:
    return [field.strip() for field in next(csv.reader([text], delimiter=separator, skipinitialspace=True))]


def _separator(texts: list[str]) -> str | None:
    for separator in ";,|":
        if sum(separator in text for text in texts) * 2 > len(texts):
            return separator
    # Tabs may only indent or pad rows that are split in another way.
    cells = [cell.strip() for text in texts for cell in text.split("\t")]
    is_one_row_to_a_cell = any(" " in cell or ".." in cell for cell in cells)
    return "\t" if len(cells) > len(texts) and not is_one_row_to_a_cell else None


def _separated(lines: list[Line], separator: str) -> Table:
    rows = [
        Row(line.number, split_fields(line.text, separator) if line.is_written or separator in line.text else [])
        for line in lines
    ]
    written = [row for row in rows if row.fields]
    widths = Counter(len(row.fields) for row in written)
    has_blank_fields = any("" in row.fields for row in written)
    if len(widths) > 1 and has_blank_fields and all(row.fields[-1] for row in written):
        return Table([Row(line, _padded(fields, max(widths))) for line, fields in rows], Edges.TRIMMED)
    return Table(written)


def _has_blank_squares(texts: list[str]) -> bool:
    if not texts or not all(re.fullmatch("[0-9A-Z ]+", text) for text in texts):
        return False
    counts = {len(text.split()) for text in texts}
    # Numbers in columns, or in a list, have one space between them, or as many to each line.
    is_spaced_evenly = all("  " not in text.strip() for text in texts) and len({_indent(text) for text in texts}) == 1
    is_full = len(counts) == 1 and counts == {len(texts)} and len(texts) > 2
    return not is_spaced_evenly and not is_full


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _with_blank_squares(lines: list[Line]) -> Table:
    lengths = {len(line.text) for line in lines if line.is_written}
    width = max(lengths)
    is_padded = len(lengths) == 1 and any(line.text.endswith(" ") for line in lines if line.is_written)
    rows = [
        Row(line.number, _padded(_packed(line.text) if line.is_written else [], width))
        for line in lines
        if line.text or not is_padded
    ]
    return Table(rows, Edges.PADDED if is_padded else Edges.TRIMMED)


def _packed(text: str) -> list[str]:
    return [str(int(character, 36)) if "A" <= character <= "Z" else character.strip() for character in text]


def _padded(fields: list[str], width: int) -> list[str]:
    return fields + [""] * (width - len(fields))
