"""A board as people type it or save it from a spreadsheet: a row to a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from puzzles.kinds.four_winds.puzzle import LARGEST_SIDE, Clue, FourWinds, checked, covering, wind_of
from puzzles.kinds.terms import Entries, Unreadable

EMPTY_MARKS = {"", ".", "-", "_", "·", "–", "—"}
NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?")
WORD = re.compile(r"[^\W\d_]{3}")
SIGN = re.compile("[<>^∧∨]")
MOST_CHARACTERS = 100_000
"""Far more than a board has, since a spreadsheet may save blank cells around it."""

Row = tuple[int, list[str]]
"""A line's number in its file, and its fields."""


def write_grid(puzzle: FourWinds, solution: Entries | None = None) -> str:
    arrows = {square: "↑→↓←"[wind_of(slot)] for square, slot in covering(puzzle, solution or ()).items()}
    fields = [arrows.get(square, ".") if clue is None else str(clue) for square, clue in enumerate(puzzle.clues)]
    width = max(map(len, fields))
    return "\n".join(" ".join(field.rjust(width) for field in row) for row in puzzle.in_rows(fields))


def recognises_grid(lines: Sequence[str]) -> bool:
    wordless = "".join(line for line in lines if not WORD.search(line))
    return bool(NUMBER.search(wordless)) and not SIGN.search(wordless)


def read_grid(lines: Sequence[str]) -> FourWinds:
    rows = _without_captions(_rows(lines))
    if not rows:
        raise Unreadable("found no board: put each row on a line, with spaces or commas between its squares")
    columns = _usual_width(rows)
    for line, fields in rows:
        if stray := next((field for field in fields if not _is_square(field)), None):
            raise Unreadable(f"“{stray[:20]}” is neither a number nor an empty square (write a dot for that)", line)
        if len(fields) != columns:
            raise Unreadable(f"this row has {len(fields)} squares, but the board is {columns} wide", line)
    board = _without_margins([fields for _, fields in rows])
    return checked(len(board), len(board[0]), [_clue(field) for fields in board for field in fields])


def _rows(lines: Sequence[str]) -> list[Row]:
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip() or "\t" in line]
    if sum(len(line) for _, line in written) > MOST_CHARACTERS:
        raise Unreadable(f"this is too long for a Four Winds board, which is {LARGEST_SIDE}×{LARGEST_SIDE} at most")
    separator = _separator([line for _, line in written if not WORD.search(line)])
    if not separator:
        return [(number, line.split()) for number, line in written if line.strip()]
    return [(number, _fields(line, separator)) for number, line in written]


def _separator(lines: list[str]) -> str | None:
    """None for any run of white space, as when tabs only indent or pad rows that are split by spaces."""
    for separator in ";,|":
        if sum(separator in line for line in lines) * 2 > len(lines):
            return separator
    pasted_cells = all(len(field.split()) < 2 for line in lines for field in line.split("\t"))
    return "\t" if pasted_cells else None


def _fields(line: str, separator: str) -> list[str]:
    return [field.strip() for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _usual_width(rows: list[Row]) -> int:
    return Counter(len(fields) for _, fields in rows).most_common(1)[0][0]


def _without_captions(rows: list[Row]) -> list[Row]:
    """Drops a title above the board and a note below it, but never a row with a slip in it."""
    width = _usual_width(rows) if rows else 0

    def is_caption(fields: list[str]) -> bool:
        filled = [field for field in fields if field]
        mostly_text = bool(fields[0]) and sum(map(_is_square, filled)) * 2 <= len(filled)
        return mostly_text or (len(fields) != width and any(map(WORD.search, fields)))

    inside = [index for index, (_, fields) in enumerate(rows) if not is_caption(fields)]
    return rows[inside[0] : inside[-1] + 1] if inside else []


def _without_margins(board: list[list[str]]) -> list[list[str]]:
    """Blank rows and columns at the edge are the board's, unless the numbers add up only without them, in one way."""
    area = sum(count + 1 for fields in board for field in fields if (count := _clue(field)) is not None)
    spans = product(_spans(board), _spans(zip(*board, strict=True)))
    windows = [(down, across) for down, across in spans if len(down) * len(across) == area]
    if area == len(board) * len(board[0]) or len(windows) != 1:
        return board
    ((down, across),) = windows
    return [[board[row][column] for column in across] for row in down]


def _spans(lines: Iterable[Sequence[str]]) -> Iterator[range]:
    """Every stretch of the rows or columns that leaves out only blank ones, and could be a board's side."""
    filled = [any(fields) for fields in lines]
    places = [place for place, is_filled in enumerate(filled) if is_filled]
    if places:
        for start in range(max(places[-1] + 1 - LARGEST_SIDE, 0), places[0] + 1):
            yield from (
                range(start, stop) for stop in range(places[-1] + 1, min(start + LARGEST_SIDE, len(filled)) + 1)
            )


def _is_square(field: str) -> bool:
    return field in EMPTY_MARKS or bool(NUMBER.fullmatch(field))


def _clue(field: str) -> Clue:
    number = NUMBER.fullmatch(field)
    return int(number[1]) if number else None
