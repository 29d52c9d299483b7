"""Four Winds as text: JSON, and a puzz.link address."""

import re
from collections.abc import Mapping
from typing import Any

from puzzles.kinds.four_winds.puzzle import Clue, FourWinds, check_size, checked, covering, wind_of
from puzzles.kinds.terms import Entries, Unreadable

LINK = re.compile(r"\?walllogic(?:_edit)?/(?P<rest>\S*)", re.IGNORECASE)
LINK_PARTS = re.compile(r"(?P<columns>[0-9]{1,12})/(?P<rows>[0-9]{1,12})/(?P<body>[^/&#]*)")
LINK_TOKEN = re.compile(r"-[0-9a-f]{2}|.")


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
