"""A board as people type it or save it from a spreadsheet: a row to a line."""

import re
from contextlib import suppress
from dataclasses import replace

from puzzles.kinds.formats.captions import quoted
from puzzles.kinds.formats.found import Grid, Reading, UnknownLayout
from puzzles.kinds.formats.lines import Line
from puzzles.kinds.formats.tables import Edges, Table, read_table, split_fields
from puzzles.kinds.four_winds.formats.edges import adds_up, as_written, boards_within, without_labels
from puzzles.kinds.four_winds.puzzle import FourWinds, checked, covering, wind_of
from puzzles.kinds.terms import Entries, Unreadable

SIGN = re.compile("[<>^∧∨«»ˆˇ]")


def write_grid(puzzle: FourWinds, solution: Entries | None = None) -> str:
    arrows = {square: "↑→↓←"[wind_of(slot)] for square, slot in covering(puzzle, solution or ()).items()}
    fields = [arrows.get(square, ".") if clue is None else str(clue) for square, clue in enumerate(puzzle.clues)]
    width = max(map(len, fields))
    return "\n".join(" ".join(field.rjust(width) for field in row) for row in puzzle.in_rows(fields))


def recognises_grid(grid: Grid) -> bool:
    return not any(SIGN.search(line.text) for line in grid.lines)


def read_grid(grid: Grid) -> Reading:
    table = read_table(grid.lines)
    unlabelled = without_labels(table)
    if unlabelled != table and not adds_up(table):
        with suppress(Unreadable):
            if (reading := _read(unlabelled, grid)).is_sure:
                return reading.with_notes("The numbers that label the rows or the columns were passed over.")
    return _read(table, grid)


def _read(table: Table, grid: Grid) -> Reading:
    table.check()
    for caption in grid.captions:
        # A row whose one number covers just that row can be lost, and the rest will still add up.
        fields = _as_row(caption, len(table.rows[0].fields))
        if fields and not any(fields[:2]):
            raise Unreadable(
                f"{quoted(caption.text)} may be a faulty row; if not, put a blank line beside it", caption.number
            )
    written = as_written(table)
    if adds_up(written):
        return _reading(written, grid)
    boards = boards_within(table, grid)
    if len(boards) == 1:
        return _reading(boards[0], grid).with_notes(_edge_note(written, boards[0]))
    return _doubtful(written, grid, could_be_several=bool(boards))


def _reading(table: Table, grid: Grid) -> Reading:
    numbers = table.numbers()
    puzzle = checked(len(numbers), len(numbers[0]), [number for row in numbers for number in row])
    return Reading(grid.first_line, puzzle)


def _edge_note(written: Table, board: Table) -> str:
    rows, columns = len(board.rows), len(board.rows[0].fields)
    if rows > len(written.rows) or columns > len(written.rows[0].fields):
        return f"The board was taken to be {columns} wide and {rows} high, since the numbers add up only at that size."
    return (
        f"Blank rows or columns at the edge were dropped, since the numbers add up only without them. "
        f"The board is {columns} wide and {rows} high, on lines {board.rows[0].line} to {board.rows[-1].line}."
    )


def _doubtful(table: Table, grid: Grid, could_be_several: bool) -> Reading:
    """A board that does not add up has no solution. That is an answer only if it is plainly the one meant."""
    clues = [number for row in table.numbers() for number in row]
    total, empty, width = sum(filter(None, clues)), clues.count(None), len(table.rows[0].fields)
    squares = "is 1 empty square" if empty == 1 else f"are {empty} empty squares"
    doubt = f"the numbers add up to {total}, but there {squares}"
    line = grid.first_line
    error: Unreadable | None = None
    if not empty:
        error = UnknownLayout("a grid with no sign needs empty squares, and in Four Winds 0 is a number", line)
    elif table.edges == Edges.TRIMMED or (table.edges == Edges.PADDED and width != len(table.rows)):
        error = Unreadable(
            f"{doubt}, and blanks leave the board’s edges in doubt; type a dot in each empty square", line
        )
    elif row := next((caption for caption in grid.captions if _as_row(caption, width)), None):
        error = Unreadable(f"{quoted(row.text)} may be a faulty row, since without it {doubt}", row.number)
    if error:
        return Reading(error.line or line, error=error, doubt=doubt if table.edges == Edges.WRITTEN else "")
    reading = replace(_reading(table, grid), doubt=doubt)
    if could_be_several:
        return reading.with_notes("Blank rows or columns at the edge were kept, since it is unclear which to drop.")
    return reading


def _as_row(caption: Line, width: int) -> list[str] | None:
    """Its fields, if it has as many as a row."""
    splits = [split_fields(caption.text, separator) for separator in ";,|\t"]
    if all(len(word) < 4 for word in caption.text.split()):
        splits.append(caption.text.split())
    return next((fields for fields in splits if len(fields) == width), None)
