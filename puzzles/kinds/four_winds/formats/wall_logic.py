"""Wall Logic, which is puzz.link's name for the puzzle: its links, and its pzprv3 files."""

import re
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import unquote

from puzzles.kinds.formats.captions import quoted
from puzzles.kinds.formats.lines import Line
from puzzles.kinds.four_winds.puzzle import Clue, FourWinds, check_size, checked
from puzzles.kinds.terms import Unreadable

RULES_DIFFER = (
    "The rules differ: a Wall Logic puzzle need not cover every square, and a Four Winds puzzle must. "
    "This one may be sound as Wall Logic."
)
SAVE_HEADER = "pzprv3"
LINK = re.compile(r"[?&]walllogic(?:_edit|_play)?/(?:v:[^/]*/)?(?P<rest>\S*)", re.IGNORECASE)
LINK_PARTS = re.compile(r"(?P<columns>[0-9]{1,12})/(?P<rows>[0-9]{1,12})/(?P<body>[^/&#=]*)")
LINK_TOKEN = re.compile(r"-[0-9a-f]{2}|.")
LONGEST_GAP = 20
"""A link writes 1 to 20 empty squares as one of the letters g to z."""
NUMBER = re.compile("[0-9]{1,9}")


def read_link(line: str) -> FourWinds | None:
    if not (link := LINK.search(unquote(line))):
        return None
    if not (parts := LINK_PARTS.match(link["rest"].lower())):
        raise Unreadable("a Wall Logic link goes on with /COLUMNS/ROWS/ and then its squares")
    rows, columns = int(parts["rows"]), int(parts["columns"])
    check_size(rows, columns)
    clues: list[Clue] = []
    for token in LINK_TOKEN.finditer(parts["body"]):
        if len(clues) == rows * columns and token[0] == ".":
            break  # The end of a sentence.
        clues += _link_squares(token[0])
        if len(clues) > rows * columns:
            raise Unreadable(f"the link has more squares than a {columns}×{rows} board")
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


def write_link(puzzle: FourWinds) -> str:
    body = ""
    for clue, run in groupby(puzzle.clues):
        length = len(list(run))
        if clue is None:
            whole, rest = divmod(length, LONGEST_GAP)
            body += "z" * whole + (chr(ord("f") + rest) if rest else "")
        else:
            body += (f"{clue:x}" if clue < 16 else f"-{clue:x}") * length
    return f"https://puzz.link/p?walllogic/{puzzle.columns}/{puzzle.rows}/{body}"


def read_save(lines: Sequence[Line]) -> FourWinds:
    """After the header: the puzzle's name, the rows, the columns, the clues, and the player's marks."""
    if len(lines) < 4:
        raise Unreadable("this pzprv3 file is cut short", lines[-1].number)
    if lines[1].text != "walllogic":
        raise Unreadable(f"this pzprv3 file holds {quoted(lines[1].text)}, not Wall Logic", lines[1].number)
    for line in lines[2:4]:
        if not NUMBER.fullmatch(line.text):
            raise Unreadable("a pzprv3 file gives its rows and then its columns, each on a line", line.number)
    rows, columns = int(lines[2].text), int(lines[3].text)
    check_size(rows, columns)
    if len(lines) < 4 + rows:
        raise Unreadable(f"this pzprv3 file ends after {len(lines) - 4} of its {rows} rows", lines[-1].number)
    clues = [clue for line in lines[4 : 4 + rows] for clue in _saved_row(line, columns)]
    _check_marks(lines[4 + rows :], rows, columns)
    return checked(rows, columns, clues)


def _saved_row(line: Line, columns: int) -> list[Clue]:
    fields = line.text.split()
    if len(fields) != columns:
        raise Unreadable(f"this row has {len(fields)} squares, but the board is {columns} wide", line.number)
    for field in fields:
        if field == "-":
            raise Unreadable("this row has an unknown number (“?”), and Four Winds needs every number", line.number)
        if field not in (".", "#") and not NUMBER.fullmatch(field):
            raise Unreadable(f"{quoted(field)} has no meaning in a Wall Logic file", line.number)
    return [None if field == "." else 0 if field == "#" else int(field) for field in fields]


def _check_marks(lines: Sequence[Line], rows: int, columns: int) -> None:
    """A lost row of clues would otherwise be made up from the marks."""
    for count, line in enumerate(lines):
        if line.text.startswith(("history:", "info:")):
            lines = lines[:count]
            break
        if count >= rows or len(line.text.split()) != columns:
            raise Unreadable("this line is no part of a pzprv3 file", line.number)
    if 0 < len(lines) < rows:
        raise Unreadable("this pzprv3 file lacks a row of its clues or of the player’s marks", lines[-1].number)
