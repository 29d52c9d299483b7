"""What a reader has in view at one step of an explanation."""

from dataclasses import dataclass, replace

from puzzles.kinds.futoshiki.puzzle import Futoshiki, lines, position
from puzzles.kinds.futoshiki.solving.candidates import Board, Candidates, Cube
from puzzles.kinds.terms import Entries


@dataclass(frozen=True)
class Line:
    word: str
    number: int
    squares: range

    def __str__(self) -> str:
        return f"{self.word} {self.number}"


@dataclass(frozen=True)
class Scene:
    board: Board
    digits: tuple[int, ...]
    """Given, entered and supposed."""
    shown: Candidates
    """What row and column allow, less what earlier steps removed."""
    struck: Candidates = 0
    """What earlier steps ruled out, whether or not row and column had already."""
    struck_by_player: Candidates = 0
    """What the techniques rule out and the player's notes already lack, so that no step repeats it."""
    supposed: tuple[int, ...] = ()
    """The squares filled within a what-if."""

    @staticmethod
    def of(puzzle: Futoshiki, entries: Entries) -> "Scene":
        board, digits = Board(puzzle), puzzle.digits(entries)
        return Scene(board, digits, board.cube.left_by(board.cube.placed(digits)))

    @property
    def cube(self) -> Cube:
        return self.board.cube

    @property
    def size(self) -> int:
        return self.cube.size

    def without(self, removed: Candidates) -> "Scene":
        return replace(self, shown=self.shown & ~removed, struck=self.struck | removed)

    def with_notes_lacking(self, removed: Candidates) -> "Scene":
        return replace(self.without(removed), struck_by_player=self.struck_by_player | removed)

    def supposing(self, candidate: Candidates) -> "Scene":
        square, digit = self.cube.locate(candidate)
        digits = (*self.digits[:square], digit, *self.digits[square + 1 :])
        shown = self.shown & ~self.cube.rivals(candidate)
        return replace(self, digits=digits, shown=shown, supposed=(*self.supposed, square))

    def empty(self, candidates: Candidates) -> list[int]:
        return [square for square in self.cube.squares_of(candidates) if not self.digits[square]]

    def name(self, square: int) -> str:
        return position(self.size, square)

    def row(self, square: int) -> Line:
        return Line("row", square // self.size + 1, lines(self.size)[square // self.size])

    def column(self, square: int) -> Line:
        return Line("column", square % self.size + 1, lines(self.size)[self.size + square % self.size])

    def line(self, houses: Candidates) -> Line:
        """The one through the first two squares of these houses."""
        first, second, *_ = self.cube.squares_of(houses)
        return self.row(first) if first // self.size == second // self.size else self.column(first)

    def across(self, line: Line, square: int) -> Line:
        return self.column(square) if line.word == "row" else self.row(square)

    def holder(self, line: Line, digit: int) -> int | None:
        return next((square for square in line.squares if self.digits[square] == digit), None)
