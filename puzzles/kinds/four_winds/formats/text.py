"""Four Winds in JSON."""

from collections.abc import Mapping
from typing import Any

from puzzles.kinds.four_winds.puzzle import FourWinds, check_size, checked, covering, wind_of
from puzzles.kinds.terms import Entries, Unreadable


def from_json(data: Mapping[str, Any]) -> FourWinds:
    grid = clue_rows(data)
    return checked(len(grid), len(grid[0]), [clue for row in grid for clue in row])


def clue_rows(data: Mapping[str, Any]) -> list[list[int | None]]:
    grid = data.get("clues")
    if not (isinstance(grid, list) and grid and all(isinstance(row, list) for row in grid)):
        raise Unreadable("“clues” must be a list of rows")
    check_size(len(grid), len(grid[0]))
    for index, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise Unreadable(f"row {index} of “clues” has {len(row)} squares, but the first has {len(grid[0])}")
        if any(clue is not None and type(clue) is not int for clue in row):
            raise Unreadable(f"row {index} of “clues” must hold only whole numbers, and null for an empty square")
    return grid


def solution_rows(puzzle: FourWinds, solution: Entries) -> list[str]:
    letters = {square: "URDL"[wind_of(slot)] for square, slot in covering(puzzle, solution).items()}
    return ["".join(row) for row in puzzle.in_rows([letters.get(square, "#") for square in range(len(puzzle.clues))])]
