"""What the site asks of a kind of puzzle. Shared code calls this, and never asks which kind it has."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from puzzles.kinds.drawing import Picture
from puzzles.kinds.formats.found import Grid, Reading
from puzzles.kinds.formats.lines import Line
from puzzles.kinds.setting import SetterTools
from puzzles.kinds.teaching import Exercise, Explanation, LevelLabel, Step, Technique
from puzzles.kinds.terms import Entries, Grade, Move, Preset, Proof, Puzzle

P = TypeVar("P", bound=Puzzle)


class Kind(ABC, Generic[P]):
    slug: str
    name: str
    letter: str
    """Starts every code of this kind; the code's version follows it."""
    levels: tuple[str, ...]
    """Every grade that a puzzle can get, easiest first."""
    level_labels: Mapping[str, LevelLabel]
    presets: Mapping[str, Preset]
    week: tuple[str, ...]
    """The daily's preset for each day, from Monday."""
    ladder: tuple[str, ...]
    """The presets that a beginner is offered in turn, from the smallest board."""
    after_ladder: str | None = None
    """The preset that is offered after the last of a kind's levels. It is open from the start."""
    techniques: Mapping[str, Technique]
    """Simplest first."""
    hint_allowance: int | None
    largest_played: int
    """The longest side of a board that can be played; larger ones are only solved."""
    largest_solved: int
    line_name = ""
    """What `write_line` gives, as the label of a field."""
    setter_tools: SetterTools[P]
    save_header = ""
    """How the files that `read_save` takes begin, if there are any."""
    foreign_rules = ""
    """Said of a puzzle from `read_line` or `read_save` that has no solution, if the other program's rules differ."""
    parts_at_blank_lines = False
    """Whether a blank line can end a grid. If it cannot, several grids need a title each."""

    # Identity

    @abstractmethod
    def encode(self, puzzle: P) -> str:
        """The puzzle's one code: letters, digits, `-` and `_`."""

    @abstractmethod
    def decode(self, code: str) -> P:
        """Raises Unreadable for anything that `encode` could not have written."""

    @abstractmethod
    def versions(self, puzzle: P) -> list[P]:
        """The puzzle under each of the kind's symmetries, itself first."""

    @abstractmethod
    def move_in_version(self, puzzle: P, version: int, move: Move) -> Move:
        """The same values in their slots on `versions(puzzle)[version]`. Notes go along with the answers."""

    def least_code(self, puzzle: P) -> str:
        """Every board's page asks this, so a kind with many versions may find it a quicker way."""
        return min(self.encode(version) for version in self.versions(puzzle))

    def fingerprint(self, puzzle: P) -> str:
        """The same for all versions. It is stored, so it must never change."""
        return hashlib.sha256(self.least_code(puzzle).encode()).hexdigest()[:16]

    # Text

    @abstractmethod
    def from_json(self, data: Mapping[str, Any]) -> P:
        """Raises Unreadable."""

    @abstractmethod
    def to_json(self, puzzle: P) -> dict[str, Any]:
        """The clues, without the `kind` key."""

    @abstractmethod
    def solution_json(self, puzzle: P, solution: Entries) -> list[Any]: ...

    @abstractmethod
    def read_line(self, line: str) -> P | None:
        """Another program's ID or link. None if it is not this kind's; Unreadable if it is, but faulty."""

    def write_line(self, puzzle: P) -> str | None:
        """What the other program opens, and `read_line` reads back. None if that program cannot hold the puzzle."""
        return None

    def read_save(self, lines: Sequence[Line]) -> P:
        """Another program's saved game, from its header on, without blank lines. Raises Unreadable."""
        raise NotImplementedError

    @abstractmethod
    def recognises_grid(self, typed: Grid) -> bool:
        """Whether a typed board of no named kind looks like this kind's. The reader asks the kinds in order."""

    @abstractmethod
    def read_grid(self, typed: Grid) -> Reading:
        """A reading with a doubt gives way to another kind's that has none. Raises Unreadable with the line."""

    @abstractmethod
    def write_grid(self, puzzle: P, solution: Entries | None = None) -> str:
        """A board to read in a terminal. Without a solution, the reader reads it back."""

    # Logic

    @abstractmethod
    def prove(self, puzzle: P) -> Proof:
        """Counts solutions without the techniques. Safe in threads. Raises TooHard when its budget runs out."""

    @abstractmethod
    def grade(self, puzzle: P) -> Grade:
        """Of a puzzle with one solution."""

    @abstractmethod
    def misfit(self, puzzle: P, grade: Grade, preset: Preset) -> str | None:
        """Why the puzzle does not belong in this preset's bank, in a curator's words; None if it does."""

    @abstractmethod
    def generate(self, preset: Preset, random: Random) -> P:
        """A puzzle that fits the preset, not yet proved. Raises GaveUp rather than return another level."""

    # Play

    @abstractmethod
    def limits(self, puzzle: P) -> Entries:
        """The largest value of each slot. Every slot starts at 0, and one that a clue fills stays there."""

    def required_slots(self, puzzle: P) -> int:
        """Entries may stop after this many slots, and the rest are then 0. It is all of them or the first half, so that
        a browser can tell that two saves fit one puzzle without having the puzzle."""
        return len(self.limits(puzzle))

    @abstractmethod
    def answer_slots(self, puzzle: P) -> int:
        """The first so many slots hold answers. The rest are notes on those, in the same order."""

    @abstractmethod
    def is_solved(self, puzzle: P, entries: Entries) -> bool:
        """By the rules alone. Here and below, entries may be anything within `limits`."""

    @abstractmethod
    def mistakes(self, puzzle: P, solution: Entries, entries: Entries) -> tuple[int, ...]:
        """The slots that contradict the solution. Unfinished work and notes are no mistake."""

    def spoiled_notes(self, puzzle: P, solution: Entries, before: Entries, after: Entries) -> tuple[int, ...]:
        """The slots of notes from which the true value has been struck, while others stay."""
        return ()

    @abstractmethod
    def layout(self, puzzle: P) -> Mapping[str, Any]:
        """The context of the kind's board template."""

    @abstractmethod
    def picture(self, puzzle: P, entries: Entries | None = None, step: Step | None = None) -> Picture:
        """The board as shapes, with the step's squares lit and its marks drawn."""

    def describe(self, puzzle: P, entries: Entries) -> list[str]:
        """What a player has entered, in sentences, for someone who cannot see the picture."""
        return self.write_grid(puzzle, entries).splitlines()

    # Teaching

    @abstractmethod
    def explain(self, puzzle: P, solution: Entries, entries: Entries) -> Explanation | None:
        """For an unsolved board with no mistake. None where the techniques end: a guess is never a step."""

    @abstractmethod
    def explain_entry(
        self, puzzle: P, solution: Entries, entries: Entries, slot: int, value: int
    ) -> Explanation | None:
        """The simplest argument for an answer that the board lacks, or against it if it is wrong.

        The board holds no mistake and no notes. None if the techniques have no argument, or only one that takes
        several rounds of the hardest level's searching.
        """

    @abstractmethod
    def describe_entry(self, puzzle: P, solution: Entries, slot: int, value: int) -> str:
        """A sentence that tells the player what they entered, or which true value they struck from their notes."""

    @abstractmethod
    def exercise(self, puzzle: P, solution: Entries, entries: Entries) -> Exercise | None:
        """A drill of the technique that `explain` would use on this board, if it had no notes."""

    def continues_what_if(self, before: Step, step: Step) -> bool:
        """Whether two steps in a row are of one what-if, and so must be shown on one page."""
        return any(mark.role == "assumed" for mark in step.marks)

    def has_made(self, puzzle: P, move: Move, before: Entries, after: Entries) -> bool:
        """Whether a player has made this step of an exercise, or a part that shows that they saw it."""
        return any(after[slot] >= value > before[slot] for slot, value in move)
