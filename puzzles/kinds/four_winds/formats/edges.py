"""Where a board ends, when blank rows and columns or a sheet's labels lie around it. The numbers' total decides."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from puzzles.kinds.formats.found import Grid
from puzzles.kinds.formats.tables import Edges, Row, Table
from puzzles.kinds.four_winds.puzzle import LARGEST_SIDE

MOST_TRIMMED_COLUMNS = 2
"""With more to choose from, a miscopied total would too often fit some board."""


def area_needed(table: Table) -> int:
    """Each number takes its own square, and as many more as it says."""
    return sum(number + 1 for row in table.numbers() for number in row if number is not None)


def adds_up(table: Table) -> bool:
    return area_needed(table) == sum(len(row.fields) for row in table.rows)


def as_written(table: Table) -> Table:
    """Where blanks were trimmed, an empty line above or below the board does not show that it is a row."""
    if table.edges != Edges.TRIMMED:
        return table
    filled = [index for index, row in enumerate(table.rows) if any(row.fields)]
    return Table(table.rows[filled[0] : filled[-1] + 1], table.edges)


def boards_within(table: Table, grid: Grid) -> list[Table]:
    """Each board that adds up and differs from the table only by blank rows and columns at the edge."""
    more = [""] * (max(grid.size or [MOST_TRIMMED_COLUMNS]) if table.edges == Edges.TRIMMED else 0)
    cells, area = [row.fields + more for row in table.rows], area_needed(table)
    return [
        Table([Row(table.rows[row].line, cells[row][across.start : across.stop]) for row in down], table.edges)
        for down, across in product(_spans(cells), _spans(zip(*cells, strict=True)))
        if len(down) * len(across) == area and grid.allows(len(down), len(across))
    ]


def _spans(lines: Iterable[Sequence[str]]) -> Iterator[range]:
    """Every stretch of the rows or columns that leaves out only blank ones, and could be a board's side."""
    filled = [any(fields) for fields in lines]
    places = [place for place, is_filled in enumerate(filled) if is_filled]
    if places:
        for start in range(max(places[-1] + 1 - LARGEST_SIDE, 0), places[0] + 1):
            yield from (
                range(start, stop) for stop in range(places[-1] + 1, min(start + LARGEST_SIDE, len(filled)) + 1)
            )


def without_labels(table: Table) -> Table:
    """Drops a first row that numbers the columns, and a first column that numbers the rows."""
    rows = table.rows
    if rows and _counts_up(rows[0].fields[0 if any(rows[0].fields[:1]) else 1 :]):
        rows = rows[1:]
    if _counts_up([row.fields[0] for row in rows]):
        rows = [Row(line, fields[1:]) for line, fields in rows]
    return Table(rows, table.edges)


def _counts_up(fields: list[str]) -> bool:
    return len(fields) > 2 and any(fields == [*map(str, range(start, start + len(fields)))] for start in (0, 1))
