"""A puzzle as a page offers it: in a context, under a title."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from play.guards.untrusted import NoGame, proved
from puzzles.kinds.drawing import Picture
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Entries, Preset, Puzzle
from puzzles.models import StoredPuzzle

FREE = "free"


@dataclass(frozen=True)
class Board:
    kind: Kind[Any]
    preset: Preset | None
    name: str
    detail: str
    code: str
    puzzle: Puzzle
    solution: Entries
    fingerprint: str
    context: str
    suits_no_what_ifs: bool = False
    """Whether the offline cache may deal it to a player who has chosen "No what-ifs"."""

    @property
    def title(self) -> str:
        return f"{self.name} {self.detail}"

    @property
    def picture(self) -> Picture:
        return self.kind.picture(self.puzzle)

    @cached_property
    def layout(self) -> dict[str, Any]:
        return dict(self.kind.layout(self.puzzle))

    @property
    def data(self) -> dict[str, Any]:
        """All that the browser gets. With the solution, hints need no connection."""
        return {
            "code": self.code,
            "context": self.context,
            "kind": self.kind.slug,
            "preset": self.preset.slug if self.preset else "",
            "fingerprint": self.fingerprint,
            "suitsNoWhatIfs": self.suits_no_what_ifs,
            "title": self.title,
            "rows": self.puzzle.rows,
            "columns": self.puzzle.columns,
            "clues": self.layout["clues"],
            "solution": self.solution,
            "limits": self.kind.limits(self.puzzle),
            "requiredSlots": self.kind.required_slots(self.puzzle),
            "hintAllowance": self.kind.hint_allowance,
            "ladder": self.kind.ladder,
            "afterLadder": self.kind.after_ladder,
            "hasLevels": is_level(self.kind, self.kind.presets[self.kind.ladder[0]]),
        }


def free_board(code: str) -> Board:
    """Raises NoGame."""
    puzzle, solution = proved(code)
    kind = kind_of(puzzle)
    fingerprint = kind.fingerprint(puzzle)
    stored = StoredPuzzle.objects.filter(fingerprint=fingerprint)
    slug, hardest = stored.values_list("bank__preset", "hardest_technique").first() or ("", "")
    if kind.is_solved(puzzle, (0,) * len(kind.limits(puzzle))):
        raise NoGame(
            "This puzzle is already complete", "Its clues fill every square, so nothing is left to solve.", puzzle
        )
    preset = kind.presets.get(slug)
    detail = preset.label if preset else f"{puzzle.columns}×{puzzle.rows}"
    suits_no_what_ifs = preset is not None and preset.without_what_ifs in ("", hardest)
    return Board(kind, preset, kind.name, detail, code, puzzle, solution, fingerprint, FREE, suits_no_what_ifs)


def level_board(preset: str, code: str) -> Board | None:
    """None unless the puzzle is one of that level's, so that no made-up address unlocks anything."""
    board = free_board(code)
    return replace(board, context=f"level:{preset}") if board.preset and board.preset.slug == preset else None


def is_level(kind: Kind[Any], preset: Preset) -> bool:
    return bool(preset.after) or any(other.after == preset.slug for other in kind.presets.values())
