"""Decides what one grid is: of which kind, and whether its first line is a row or its size."""

from dataclasses import replace
from typing import Any

from puzzles.kinds.formats.found import Grid, Reading, UnknownLayout, refusal
from puzzles.kinds.formats.sections import stated_size
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Unreadable


def read_grid(grid: Grid, named: Kind[Any] | None) -> Reading:
    return _as_named(grid, named) if named else _as_any(grid)


def _as_named(grid: Grid, named: Kind[Any]) -> Reading:
    """A grid that only another kind can read is that kind's, so that it is not blamed for a fault that it lacks."""
    reading = _attempt(grid, named)
    for other in KINDS.values():
        if other is not named and other.recognises_grid(grid) and (rival := _attempt(grid, other)).is_sure:
            if not reading.puzzle:
                return rival
            if not named.recognises_grid(grid):
                return reading.with_notes(f"This was read as {named.name}, as asked, but it also fits {other.name}.")
    return reading


def _as_any(grid: Grid) -> Reading:
    attempts = []
    for kind in KINDS.values():
        if kind.recognises_grid(grid):
            reading = _attempt(grid, kind)
            if reading.is_sure:
                return reading
            attempts.append((kind, reading))
    if not attempts:
        return Reading(grid.first_line, error=UnknownLayout(line=grid.first_line))
    likeliest, reading = min(attempts, key=lambda attempt: _badness(attempt[1]))
    for other in KINDS.values():
        if other.recognises_grid(grid):
            continue
        rival = _attempt(grid, other)
        if reading.doubt and rival.is_sure:
            return rival.with_notes(
                f"This grid was read as {other.name}, because as {likeliest.name} {reading.doubt}.",
                f"If it is meant to be {likeliest.name}, something in it is miscopied.",
            )
        if reading.error and rival.puzzle:
            return reading.with_notes(f"If this grid is {other.name}, name that kind, and it will be read.")
    return reading


def _badness(reading: Reading) -> tuple[bool, bool]:
    return reading.puzzle is None, isinstance(reading.error, UnknownLayout)


def _attempt(grid: Grid, kind: Kind[Any]) -> Reading:
    """A first line such as `5` or `5 5` is the size if the rest is a board of that size, and otherwise a row."""
    as_row = _read(grid, kind)
    start = next((index for index, line in enumerate(grid.lines) if line.has_content), None)
    size = None if start is None else stated_size(grid.lines[start])
    if start is None or not size or not any(line.is_written for line in grid.lines[start + 1 :]):
        return as_row
    line, below = grid.lines[start].number, replace(grid, lines=grid.lines[start + 1 :], size=size)
    as_size = _read(below, kind)
    if as_size.puzzle and not below.allows(rows := as_size.puzzle.rows, columns := as_size.puzzle.columns):
        cause = f"this line gives the size as {size[0]}×{size[1]}, but the board is {columns} wide and {rows} high"
        as_size = refusal(line, cause)
    if as_size.is_sure and as_row.is_sure and as_size.puzzle != as_row.puzzle:
        return refusal(line, "this line could be the board’s size or its first row; type a dot in each empty square")
    is_likelier_a_row = as_row.puzzle or grid.lines[start].text.rstrip(' "').endswith(tuple(",;\t"))
    return as_row if is_likelier_a_row and not as_size.is_sure else as_size


def _read(grid: Grid, kind: Kind[Any]) -> Reading:
    try:
        return kind.read_grid(grid)
    except UnknownLayout as error:
        return Reading(grid.first_line, error=UnknownLayout(error.hint, grid.first_line))
    except Unreadable as error:
        return refusal(error.line or grid.first_line, error.cause)
