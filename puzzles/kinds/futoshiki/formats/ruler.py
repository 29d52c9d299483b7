"""One guess at where a picture's columns stand, and how well its marks fit that."""

from puzzles.kinds.formats.lines import Line
from puzzles.kinds.futoshiki.formats.marks import ACROSS, DOWN, EMPTY, Mark
from puzzles.kinds.futoshiki.puzzle import Futoshiki, check_size, checked
from puzzles.kinds.terms import Unreadable

AMBIGUOUS = "the blank squares leave the board’s size or spacing in doubt; type a dot in each empty square"


class Ruler:
    """The marks as seen with columns `pitch` characters apart, from `margin`. Places are (y, column)."""

    def __init__(self, rows: list[Line], marks: list[Mark], pitch: int, margin: int, stated_size: int) -> None:
        self.rows, self.marks, self.pitch, self.margin = rows, marks, pitch, margin
        self.stated_size = stated_size
        telling = next((mark for mark in marks if mark.text != EMPTY), marks[0])
        self.parity = (telling.y + (telling.text in DOWN)) % 2
        self.faults: list[Unreadable] = []
        self.squares: dict[tuple[int, int], int] = {}
        self._written: dict[tuple[int, int], str] = {}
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

    def _take(self, mark: Mark) -> None:
        column, past = divmod(mark.x + len(mark.text) - 1 - self.margin, self.pitch)
        in_column, in_row, y = past < len(mark.text), mark.y % 2 == self.parity, mark.y
        if mark.text in ACROSS and in_row and not in_column and column >= 0:
            self._join(mark.text == "<", (y, column), (y, column + 1))
        elif mark.text in DOWN and in_column and not in_row:
            self._join(mark.text == "^", (y - 1, column), (y + 1, column))
        elif mark.text not in ACROSS + DOWN and in_row and in_column:
            self.squares[y, column] = 0 if mark.text == EMPTY else int(mark.text)
            self._written[y, column] = mark.text
        elif mark.text != EMPTY:
            cause = f"the “{mark.text}” at character {mark.x + 1} does not line up with the squares"
            self.faults.append(Unreadable(cause, mark.line))

    def _join(self, rising: bool, first: tuple[int, int], second: tuple[int, int]) -> None:
        self.signs.append((first, second) if rising else (second, first))

    def _line(self, y: int) -> int:
        return self.rows[min(max(y, 0), len(self.rows) - 1)].number

    def _check_rows(self) -> None:
        rows = range(self.top, self.top + 2 * self.size, 2)
        counts = [sum((y, self.left + column) in self.squares for column in range(self.width)) for y in rows]
        if set(counts) == {self.width} != {self.size}:
            advice = (
                "; put a title above each of several pictures" if self.signs and self.size >= 2 * self.width else ""
            )
            cause = f"the rows have {self.width} squares, but the board has {self.size} rows{advice}"
            self.faults.append(Unreadable(cause, self._line(self.top)))
            return
        for row, (y, count) in enumerate(zip(rows, counts, strict=True), 1):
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
        size = max(height, self.left + self.width, padded, self.stated_size)
        # A blank first row may have been cut from the text, but not from under a line that gives the size.
        first, last = 0 if self.stated_size else min(self.top, 0), max(bottom, len(self.rows) - 1)
        tops = [top for top in range(bottom - 2 * size + 2, self.top + 1, 2) if first <= top <= last - 2 * size + 2]
        if len(tops) == 1:
            self.top, self.left, self.size, self.width = tops[0], 0, size, max(self.left + self.width, padded)
        elif tops or height != self.width or self.top < first:
            self.faults.append(Unreadable(AMBIGUOUS, self.marks[0].line))

    def empty_marks(self) -> set[str]:
        """The ways in which empty squares are written."""
        return {self._written[place] for place, digit in self.squares.items() if not digit}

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
