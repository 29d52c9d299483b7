"""Four Winds as text: JSON, a typed or saved grid, and a puzz.link address."""

import csv
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from puzzles.kinds.four_winds.puzzle import Clue, FourWinds, check_size, checked, covering, wind_of
from puzzles.kinds.terms import Entries, Unreadable

EMPTY_MARKS = {"", ".", "-", "_", "·", "–", "—"}
NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?")
WORD = re.compile(r"[^\W\d_]{3}")
SIGN = re.compile("[<>^∧∨]")

LINK = re.compile(r"\?walllogic(?:_edit)?/(?P<rest>\S*)", re.IGNORECASE)
LINK_PARTS = re.compile(r"(?P<columns>[0-9]{1,4})/(?P<rows>[0-9]{1,4})/(?P<body>[^/&#]*)")
LINK_TOKEN = re.compile(r"-[0-9a-f]{2}|.")

Row = tuple[int, list[str]]
"""A line's number in its file, and its fields."""


def from_json(data: Mapping[str, Any]) -> FourWinds:
    grid = data.get("clues")
    if not (isinstance(grid, list) and grid and all(isinstance(row, list) for row in grid)):
        raise Unreadable("“clues” must be a list of rows")
    check_size(len(grid), len(grid[0]))
    for index, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise Unreadable(f"row {index} of “clues” has {len(row)} squares, but the first has {len(grid[0])}")
        if any(clue is not None and type(clue) is not int for clue in row):
            raise Unreadable(f"row {index} of “clues” must hold only whole numbers, and null for an empty square")
    return checked(len(grid), len(grid[0]), [clue for row in grid for clue in row])


def solution_rows(puzzle: FourWinds, solution: Entries) -> list[str]:
    letters = {square: "URDL"[wind_of(slot)] for square, slot in covering(puzzle, solution).items()}
    return ["".join(row) for row in puzzle.in_rows([letters.get(square, "#") for square in range(len(puzzle.clues))])]


def write_grid(puzzle: FourWinds, solution: Entries | None = None) -> str:
    arrows = {square: "↑→↓←"[wind_of(slot)] for square, slot in covering(puzzle, solution or ()).items()}
    fields = [arrows.get(square, ".") if clue is None else str(clue) for square, clue in enumerate(puzzle.clues)]
    width = max(map(len, fields))
    return "\n".join(" ".join(field.rjust(width) for field in row) for row in puzzle.in_rows(fields))


def read_link(line: str) -> FourWinds | None:
    if not (link := LINK.search(line)):
        return None
    if not (parts := LINK_PARTS.match(link["rest"].lower())):
        raise Unreadable("a Wall Logic link goes on with /COLUMNS/ROWS/ and then its squares")
    rows, columns = int(parts["rows"]), int(parts["columns"])
    check_size(rows, columns)
    clues: list[Clue] = []
    for token in LINK_TOKEN.finditer(parts["body"]):
        clues += _link_squares(token[0])
        if len(clues) > rows * columns:
            raise Unreadable(f"the link has more squares than a {rows}×{columns} board")
    return checked(rows, columns, clues + [None] * (rows * columns - len(clues)))


def _link_squares(token: str) -> list[Clue]:
    if token == ".":
        raise Unreadable("the link has an unknown number (“?”), and Four Winds needs every number")
    if token == "+":
        return [0]
    if re.fullmatch("[0-9a-f]|-..", token):
        return [int(token.lstrip("-"), 16)]
    if "g" <= token <= "z":
        return [None] * (ord(token) - ord("f"))
    raise Unreadable(f"“{token}” has no meaning in a Wall Logic link")


def recognises_grid(lines: Sequence[str]) -> bool:
    rows = _rows(lines)
    return bool(rows) and not any(SIGN.search(field) for _, fields in rows for field in fields)


def read_grid(lines: Sequence[str]) -> FourWinds:
    rows = _rows(lines)
    if not rows:
        raise Unreadable("found no board: put each row on a line, with spaces or commas between its squares")
    columns = Counter(len(fields) for _, fields in rows).most_common(1)[0][0]
    clues: list[Clue] = []
    for line, fields in rows:
        clues += [_clue(field, line) for field in fields]
        if len(fields) != columns:
            raise Unreadable(f"this row has {len(fields)} squares, but the board is {columns} wide", line)
    return checked(len(rows), columns, clues)


def _rows(lines: Sequence[str]) -> list[Row]:
    """The board's lines, without any title above them or note below."""
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \xa0\r\n")]
    inside = [index for index, (_, line) in enumerate(written) if not _is_caption(line)]
    board = written[inside[0] : inside[-1] + 1] if inside else []
    separator = _separator([line for _, line in board])
    return [(number, _fields(line, separator)) for number, line in board if separator or line.strip()]


def _is_caption(line: str) -> bool:
    pieces = re.findall(r'[^\s,;|"]+', line)
    has_no_square = bool(pieces) and not any(piece in EMPTY_MARKS or NUMBER.fullmatch(piece) for piece in pieces)
    return has_no_square or bool(WORD.search(line))


def _separator(lines: list[str]) -> str | None:
    """None for any run of white space, as when tabs only indent or pad rows that are split by spaces."""
    for separator in ";,|":
        if sum(separator in line for line in lines) * 2 > len(lines):
            return separator
    pasted_cells = all(len(field.split()) < 2 for line in lines for field in line.split("\t"))
    return "\t" if pasted_cells else None


def _fields(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return line.split()
    try:
        return [field.strip() for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        return [line]


def _clue(field: str, line: int) -> Clue:
    if field in EMPTY_MARKS:
        return None
    if number := NUMBER.fullmatch(field):
        return int(number[1])
    raise Unreadable(f"“{field[:20]}” is neither a number nor an empty square (write a dot for that)", line)
