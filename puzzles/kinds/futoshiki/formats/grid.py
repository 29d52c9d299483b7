"""A board typed as text: rows of squares with `<` and `>`, and between them lines of `^` and `v`.

People space the columns as they like, and may leave empty squares blank. So the reader lays every likely ruler
along the text, and takes the one that all the marks fit.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from puzzles.kinds.formats.found import Grid, Reading, UnknownLayout
from puzzles.kinds.formats.lines import Line
from puzzles.kinds.formats.tables import Edges, read_table
from puzzles.kinds.futoshiki.formats.marks import (
    ACROSS,
    DOWN,
    EMPTY,
    alternating,
    has_packed_signs,
    has_signs,
    marks_in,
    spelled_alike,
)
from puzzles.kinds.futoshiki.formats.ruler import AMBIGUOUS, Ruler
from puzzles.kinds.futoshiki.puzzle import LARGEST, Futoshiki, Sign, checked, lines
from puzzles.kinds.terms import Entries, Unreadable

PITCHES = range(2, 9)
NEGATIVE = re.compile(r"(^|[\s,;])-\d")
BLANK_SQUARE = re.compile(r"(^|\S) {2,}\S")
RESPACED = "Blank lines were not counted as rows. If a row has no clue, type a dot in each of its squares."

SHIFTED_FROM = 10
"""From this size, Unequal's copied text keeps to one character by writing 1 as 0, 2 as 1, and 11 as A."""
SHIFTED = (
    "from 10×10, Unequal’s copied text writes 1 as 0 and 11 as A, so these numbers may each be one too small; "
    "paste its game ID instead, or write the true numbers and a dot for each empty square"
)
MAY_BE_SHIFTED = "If this picture was copied from Unequal, each number is one too small: use its game ID instead."
ROW_WITH_LETTERS = re.compile(r"(?=.*[A-F])(?=.*[0-9B-F<>])[.0-9A-F]([ <>][.0-9A-F]){10,15}")


def recognises_grid(grid: Grid) -> bool:
    return has_signs(grid.lines)


def read_grid(grid: Grid) -> Reading:
    if has_signs(grid.lines):
        return _read_picture(grid)
    return _read_numbers(grid) or replace(_read_picture(grid), doubt="the picture has no sign")


def _read_numbers(grid: Grid) -> Reading | None:
    """A square table with no room for signs."""
    table = read_table(grid.lines)
    with suppress(Unreadable):
        table.check()
        size, numbers = len(table.rows), [number for row in table.numbers() for number in row]
        if table.edges != Edges.TRIMMED and len(numbers) == size * size and grid.allows(size, size):
            if size >= SHIFTED_FROM and {0, None} <= set(numbers):
                return None
            puzzle = checked(size, [number or 0 for number in numbers], [])
            return Reading(grid.first_line, puzzle, doubt=_doubt(table.numbers()))
    return None


def _doubt(rows: list[list[int | None]]) -> str:
    if any(0 in row for row in rows):
        return "0 is no digit of the puzzle"
    if not any(None in row for row in rows) and any(len(set(row)) < len(row) for row in rows):
        return "the board is full, and repeats a digit in a row"
    return ""


def _read_picture(grid: Grid) -> Reading:
    body = spelled_alike(grid.lines)
    _check_outline(grid, body)
    rulers = [
        Ruler(rows, marks, pitch, margin, grid.size[0] if grid.size else 0)
        for rows in (body, alternating(body))
        for marks in [marks_in(rows)]
        for pitch in PITCHES
        for margin in range(pitch)
    ]
    best = min(rulers, key=Ruler.doubt)
    if best.faults:
        raise best.faults[0] if _is_mostly_a_picture(best) else UnknownLayout()
    if not best.dotted and not has_signs(grid.lines) and not any(BLANK_SQUARE.search(line.text) for line in body):
        raise UnknownLayout  # Lines of numbers, of any lengths, would pass for rows that end in blank squares.
    puzzle = best.puzzle()
    if any(other.doubt() == best.doubt() and other.puzzle() != puzzle for other in rulers):
        raise Unreadable(AMBIGUOUS, best.marks[0].line)
    reading = Reading(grid.first_line, puzzle)
    if not best.dotted and best.rows != body:
        reading = replace(reading, doubt="the blank lines do not show every row", notes=(RESPACED,))
    return reading if puzzle.size < SHIFTED_FROM else _unless_shifted(reading, puzzle, best)


def _unless_shifted(reading: Reading, puzzle: Futoshiki, best: Ruler) -> Reading:
    if len(best.empty_marks()) > 1:
        raise Unreadable(SHIFTED, next(mark.line for mark in best.marks if mark.text[0] == "0"))
    could_be_copied = best.pitch == 2 and best.empty_marks() == {EMPTY} and 0 < max(puzzle.givens) < SHIFTED_FROM
    return reading.with_notes(MAY_BE_SHIFTED) if could_be_copied else reading


def _check_outline(grid: Grid, body: list[Line]) -> None:
    written = [line for line in body if line.is_written]
    if len(written) < 2 and (not written or len(written[0].text.split()[0]) > 2 * LARGEST):
        raise UnknownLayout
    if not has_signs(grid.lines) and any(NEGATIVE.search(line.text) for line in grid.lines):
        raise UnknownLayout  # Some programs write their signs as 1 and -1.
    if has_packed_signs(body):
        raise UnknownLayout("each sign must stand straight below its square, and these lines of signs are packed")
    if lettered := next((line for line in grid.lines if ROW_WITH_LETTERS.fullmatch(line.text.strip())), None):
        raise Unreadable(SHIFTED, lettered.number)
    if len(written) > 4 * LARGEST or any(len(line.text.strip()) > 9 * LARGEST for line in written):
        raise Unreadable(f"this board is larger than {LARGEST}×{LARGEST}, the largest Futoshiki", written[0].number)


def _is_mostly_a_picture(ruler: Ruler) -> bool:
    """Whether the first fault is worth naming. In another layout, most lines have one."""
    faulty, written = {fault.line for fault in ruler.faults}, {mark.line for mark in ruler.marks}
    is_nearly_square = not ruler.dotted or abs(ruler.size - ruler.width) < 2
    if len(ruler.faults) == 1:
        return len(written) > 1 and (is_nearly_square or bool(ruler.signs))
    return len(faulty) * 2 <= len(written) and is_nearly_square


def write_grid(puzzle: Futoshiki, solution: Entries | None) -> str:
    return "\n".join(line.rstrip() for line in _written(puzzle, puzzle.digits(solution), set(puzzle.less)))


def _written(puzzle: Futoshiki, digits: Sequence[int], signs: set[Sign]) -> Iterator[str]:
    def sign(first: int, second: int, shapes: str) -> str:
        return shapes[0] if (first, second) in signs else shapes[1] if (second, first) in signs else " "

    size, width = puzzle.size, len(str(puzzle.size))
    for row in lines(size)[:size]:
        if row.start:
            yield "   ".join(sign(square - size, square, DOWN).rjust(width) for square in row)
        yield "".join(f"{digits[square] or EMPTY:>{width}} {sign(square, square + 1, ACROSS)} " for square in row)
