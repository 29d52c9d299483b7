"""What the reader gives a kind, and what it gets back."""

from dataclasses import dataclass, replace

from puzzles.kinds.formats.lines import Line
from puzzles.kinds.terms import Puzzle, Unreadable


@dataclass(frozen=True)
class Grid:
    """The lines of one typed board, with any blank and ruled lines in and around it."""

    lines: tuple[Line, ...]
    captions: tuple[Line, ...] = ()
    """Lines of words that touch the board, and so might be faulty rows."""
    size: tuple[int, int] | None = None
    """The two sides in either order, if a line above the board gives them."""

    @property
    def first_line(self) -> int:
        return next((line for line in self.lines if line.is_written), self.lines[0]).number

    def allows(self, rows: int, columns: int) -> bool:
        return self.size in (None, (rows, columns), (columns, rows))


@dataclass(frozen=True)
class Reading:
    """A puzzle, or why there is none where one was meant."""

    line: int
    puzzle: Puzzle | None = None
    error: Unreadable | None = None
    notes: tuple[str, ...] = ()
    """Sentences that say what was passed over or assumed."""
    no_solution_note: str = ""
    """One more, for when the puzzle proves to have no solution."""
    item: int | None = None
    """Its place in a JSON list, where it shares a line with other items."""
    doubt: str = ""
    """Why a grid may not be of the kind that read it."""

    @property
    def place(self) -> str:
        return f"line {self.line}, item {self.item}" if self.item else f"line {self.line}"

    @property
    def is_sure(self) -> bool:
        return self.puzzle is not None and not self.doubt

    def require_puzzle(self) -> Puzzle:
        if self.puzzle is None:
            raise self.error or Unreadable("there is no puzzle here", self.line)
        return self.puzzle

    def with_notes(self, *notes: str) -> "Reading":
        return replace(self, notes=(*self.notes, *notes)) if notes else self


class UnknownLayout(Unreadable):
    """The text is too unlike a board for any one fault to be the cause."""

    def __init__(self, hint: str = "", line: int | None = None) -> None:
        cause = "this is no form of puzzle that can be read here"
        super().__init__(f"{cause}: {hint}" if hint else cause, line)
        self.hint = hint


def refusal(line: int, cause: str) -> Reading:
    return Reading(line, error=Unreadable(cause, line))
