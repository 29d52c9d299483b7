"""A board typed as text: rows of squares with `<` and `>`, and between them lines of `^` and `v`.

People space the columns as they like, and may leave empty squares blank. So the reader lays every likely ruler
along the text, and takes the one that all the marks fit.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzles.kinds.futoshiki.puzzle import LARGEST, Futoshiki, Sign, check_size, checked, lines
from puzzles.kinds.terms import Entries, Unreadable

ACROSS, DOWN, EMPTY = "<>", "^v", "."
SPELLINGS = str.maketrans('∧AΛ∨V_·•-＜＞\xa0,;"', "^^^vv....<> \t\t ")
TITLE = re.compile(r"[^\W\d_]{2}|\d[-/:x×]\d|^\s*(#|[=*]{3}|-{3,}\s*$)")
MARK = re.compile(r"[0-9]{1,4}|\S")
PITCHES = range(2, 9)
AMBIGUOUS = "the blank squares leave the board’s size or spacing in doubt; type a dot in each empty square"


@dataclass(frozen=True)
class _Mark:
    line: int
    """In the file, from 1."""
    y: int
    x: int
    text: str


def recognises_grid(typed: Sequence[str]) -> bool:
    return any(set(line.translate(SPELLINGS)) & set(ACROSS + DOWN) for line in typed if not TITLE.search(line))


def read_grid(typed: Sequence[str]) -> Futoshiki:
    body = _body(typed)
    readings = [
        _Reading(rows, marks, pitch, margin)
        for rows in (body, _alternating(body))
        for marks in [_marks(rows)]
        for pitch in PITCHES
        for margin in range(pitch)
    ]
    best = min(readings, key=_Reading.doubt)
    if best.faults:
        raise best.faults[0]
    puzzle = best.puzzle()
    if any(other.doubt() == best.doubt() and other.puzzle() != puzzle for other in readings):
        raise Unreadable(AMBIGUOUS, best.marks[0].line)
    return puzzle


def _body(typed: Sequence[str]) -> list[tuple[int, str]]:
    """The numbered lines between any title and any footer, blank ones included, in one spelling."""
    titles = [bool(TITLE.search(line)) for line in typed]
    drawn = [index for index, line in enumerate(typed) if line.strip(' \t,;"') and not titles[index]]
    if not drawn:
        raise Unreadable("there is no board here", 1)
    first, last = drawn[0], drawn[-1]
    if any(titles[first:last]):
        raise Unreadable("there are words inside the board; a file holds only one board", titles.index(True, first) + 1)
    while first > max(drawn[0] - 2 * LARGEST, 0) and not titles[first - 1]:
        first -= 1
    while last + 1 < min(drawn[-1] + 2 * LARGEST, len(typed)) and not titles[last + 1]:
        last += 1
    if drawn[-1] - drawn[0] > 4 * LARGEST or any(len(typed[index].strip()) > 9 * LARGEST for index in drawn):
        raise Unreadable(f"this board is larger than {LARGEST}×{LARGEST}, the largest Futoshiki", drawn[0] + 1)
    return [(index + 1, typed[index].translate(SPELLINGS).expandtabs(4)) for index in range(first, last + 1)]


def _alternating(body: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """For a board whose blank lines of signs were left out, or doubled."""
    rows: list[tuple[int, str]] = []
    for number, text in body:
        if text.strip():
            if rows and not set(DOWN) & set(text + rows[-1][1]):
                rows.append((number, ""))
            rows.append((number, text))
    return rows


def _marks(rows: list[tuple[int, str]]) -> list[_Mark]:
    marks = [
        _Mark(number, y, found.start(), found[0])
        for y, (number, text) in enumerate(rows)
        for found in MARK.finditer(text)
    ]
    if not marks:
        raise Unreadable("there is no board here", 1)
    for mark in marks:
        if mark.text[0] not in "0123456789" + ACROSS + DOWN + EMPTY:
            raise Unreadable(f"“{mark.text}” is neither a digit, a sign nor an empty square", mark.line)
    return marks


class _Reading:
    """The marks as seen with columns `pitch` characters apart, from `margin`. Places are (y, column)."""

    def __init__(self, rows: list[tuple[int, str]], marks: list[_Mark], pitch: int, margin: int) -> None:
        self.rows, self.marks, self.pitch, self.margin = rows, marks, pitch, margin
        telling = next((mark for mark in marks if mark.text != EMPTY), marks[0])
        self.parity = (telling.y + (telling.text in DOWN)) % 2
        self.faults: list[Unreadable] = []
        self.squares: dict[tuple[int, int], int] = {}
        self.signs: list[tuple[tuple[int, int], tuple[int, int]]] = []
        for mark in marks:
            self._take(mark)
        places = [*self.squares, *(place for sign in self.signs for place in sign)] or [(self.parity, 0)]
        self.top, self.left = min(y for y, _ in places), min(column for _, column in places)
        self.size = (max(y for y, _ in places) - self.top) // 2 + 1
        self.width = max(column for _, column in places) - self.left + 1
        self.dotted = 0 in self.squares.values() or len(self.squares) == self.size * self.width
        if self.dotted:
            self._check_rows()
        else:
            self._frame()

    def doubt(self) -> tuple[int, bool, int, int]:
        return len(self.faults), not self.dotted, abs(self.size - self.width), -len(self.rows)

    def _take(self, mark: _Mark) -> None:
        column, past = divmod(mark.x + len(mark.text) - 1 - self.margin, self.pitch)
        in_column, in_row, y = past < len(mark.text), mark.y % 2 == self.parity, mark.y
        if mark.text in ACROSS and in_row and not in_column and column >= 0:
            self._join(mark.text == "<", (y, column), (y, column + 1))
        elif mark.text in DOWN and in_column and not in_row:
            self._join(mark.text == "^", (y - 1, column), (y + 1, column))
        elif mark.text not in ACROSS + DOWN and in_row and in_column:
            self.squares[y, column] = 0 if mark.text == EMPTY else int(mark.text)
        elif mark.text != EMPTY:
            cause = f"the “{mark.text}” at character {mark.x + 1} does not line up with the squares"
            self.faults.append(Unreadable(cause, mark.line))

    def _join(self, rising: bool, first: tuple[int, int], second: tuple[int, int]) -> None:
        self.signs.append((first, second) if rising else (second, first))

    def _line(self, y: int) -> int:
        return self.rows[min(max(y, 0), len(self.rows) - 1)][0]

    def _check_rows(self) -> None:
        for row, y in enumerate(range(self.top, self.top + 2 * self.size, 2), 1):
            count = sum((y, self.left + column) in self.squares for column in range(self.width))
            if count != self.size:
                cause = f"row {row} has {count} squares, but the board has {self.size} rows"
                self.faults.append(Unreadable(cause, self._line(y)))
        if not self.faults and self.width != self.size:
            self.faults.append(Unreadable("the rows and their signs do not line up", self._line(self.top)))

    def _frame(self) -> None:
        """Blank squares at the edge show only in the spaces and lines around the marks."""
        height, bottom = self.size, self.top + 2 * self.size - 2
        lengths = {len(text) for _, text in self.rows if text}
        padded = (lengths.pop() - 1 - self.margin) // self.pitch + 1 if len(lengths) == 1 else 0
        size = max(height, self.left + self.width, padded)
        first, last = min(self.top, 0), max(bottom, len(self.rows) - 1)
        tops = [top for top in range(bottom - 2 * size + 2, self.top + 1, 2) if first <= top <= last - 2 * size + 2]
        if len(tops) == 1:
            self.top, self.left, self.size, self.width = tops[0], 0, size, max(self.left + self.width, padded)
        elif tops or height != self.width:
            self.faults.append(Unreadable(AMBIGUOUS, self.marks[0].line))

    def puzzle(self) -> Futoshiki:
        size = self.size
        try:
            check_size(size)
        except Unreadable as error:
            raise Unreadable(error.cause, self._line(self.top)) from None
        givens = [0] * size * size
        for place, digit in self.squares.items():
            if digit > size:
                raise Unreadable(
                    f"there is a {digit}, but a {size}×{size} board takes 1 to {size}", self._line(place[0])
                )
            givens[self._square(place)] = digit
        return checked(size, givens, [(self._square(smaller), self._square(larger)) for smaller, larger in self.signs])

    def _square(self, place: tuple[int, int]) -> int:
        return (place[0] - self.top) // 2 * self.size + place[1] - self.left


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
