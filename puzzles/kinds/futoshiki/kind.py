"""Futoshiki as the site sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from puzzles.kinds.drawing import Picture
from puzzles.kinds.formats.found import Grid, Reading
from puzzles.kinds.formats.lines import Line
from puzzles.kinds.futoshiki import symmetry
from puzzles.kinds.futoshiki.drawing import layout, picture
from puzzles.kinds.futoshiki.explaining import entry, exercises, sentences
from puzzles.kinds.futoshiki.explaining.explain import explain
from puzzles.kinds.futoshiki.explaining.length import why_too_long
from puzzles.kinds.futoshiki.formats import grid, text, unequal
from puzzles.kinds.futoshiki.formats.code import PREFIX, decode, encode, least_code
from puzzles.kinds.futoshiki.puzzle import LARGEST, Futoshiki, is_solved, limits, mistakes, spoiled_notes
from puzzles.kinds.futoshiki.setting.tools import FutoshikiTools
from puzzles.kinds.futoshiki.solving import proof
from puzzles.kinds.futoshiki.solving.glossary import LEVEL_LABELS, TECHNIQUES
from puzzles.kinds.futoshiki.solving.levels import LEVELS, PRESETS, grade, misfit
from puzzles.kinds.kind import Kind
from puzzles.kinds.teaching import Exercise, Explanation, Step
from puzzles.kinds.terms import Entries, Grade, Move, Preset, Proof


def _too_long(puzzle: Futoshiki, preset: Preset) -> str | None:
    """The other levels' techniques are short by their nature."""
    return why_too_long(puzzle) if preset.level == "expert" else None


class FutoshikiKind(Kind[Futoshiki]):
    slug = Futoshiki.kind
    name = "Futoshiki"
    letter = PREFIX[0]
    levels = LEVELS
    level_labels = LEVEL_LABELS
    presets = PRESETS
    week = ("5-easy", "6-easy", "5-medium", "6-medium", "6-hard", "7-hard", "8-hard")
    ladder = ("4-easy", "5-easy", "6-easy", "5-medium")
    techniques = TECHNIQUES
    hint_allowance = None
    largest_played = 9
    largest_solved = LARGEST
    line_name = "Unequal game ID"
    setter_tools = FutoshikiTools()
    save_header = unequal.SAVE_HEADER

    def encode(self, puzzle: Futoshiki) -> str:
        return encode(puzzle)

    def decode(self, code: str) -> Futoshiki:
        return decode(code)

    def versions(self, puzzle: Futoshiki) -> list[Futoshiki]:
        return symmetry.versions(puzzle)

    def move_in_version(self, puzzle: Futoshiki, version: int, move: Move) -> Move:
        return symmetry.move_in_version(puzzle, version, move)

    def least_code(self, puzzle: Futoshiki) -> str:
        return least_code(puzzle)

    def from_json(self, data: Mapping[str, Any]) -> Futoshiki:
        return text.from_json(data)

    def to_json(self, puzzle: Futoshiki) -> dict[str, Any]:
        return text.to_json(puzzle)

    def solution_json(self, puzzle: Futoshiki, solution: Entries) -> list[Any]:
        return text.in_rows(puzzle.size, puzzle.digits(solution))

    def read_line(self, line: str) -> Futoshiki | None:
        return unequal.read_game_id(line)

    def write_line(self, puzzle: Futoshiki) -> str:
        return unequal.write_game_id(puzzle)

    def read_save(self, lines: Sequence[Line]) -> Futoshiki:
        return unequal.read_save(lines)

    def recognises_grid(self, typed: Grid) -> bool:
        return grid.recognises_grid(typed)

    def read_grid(self, typed: Grid) -> Reading:
        return grid.read_grid(typed)

    def write_grid(self, puzzle: Futoshiki, solution: Entries | None = None) -> str:
        return grid.write_grid(puzzle, solution)

    def prove(self, puzzle: Futoshiki) -> Proof:
        return proof.prove(puzzle)

    def grade(self, puzzle: Futoshiki) -> Grade:
        return grade(puzzle)

    def misfit(self, puzzle: Futoshiki, grade: Grade, preset: Preset) -> str | None:
        return misfit(puzzle, grade, preset) or _too_long(puzzle, preset)

    def generate(self, preset: Preset, random: Random) -> Futoshiki:
        # Imported here so that only a process that generates loads Numba.
        from puzzles.kinds.futoshiki.generating.generator import generate

        return generate(preset, random, lambda puzzle: not _too_long(puzzle, preset))

    def limits(self, puzzle: Futoshiki) -> Entries:
        return limits(puzzle)

    def answer_slots(self, puzzle: Futoshiki) -> int:
        return len(puzzle.squares)

    def is_solved(self, puzzle: Futoshiki, entries: Entries) -> bool:
        return is_solved(puzzle, entries)

    def mistakes(self, puzzle: Futoshiki, solution: Entries, entries: Entries) -> tuple[int, ...]:
        return mistakes(puzzle, solution, entries)

    def spoiled_notes(self, puzzle: Futoshiki, solution: Entries, before: Entries, after: Entries) -> tuple[int, ...]:
        return spoiled_notes(puzzle, solution, before, after)

    def layout(self, puzzle: Futoshiki) -> Mapping[str, Any]:
        return layout.layout(puzzle)

    def picture(self, puzzle: Futoshiki, entries: Entries | None = None, step: Step | None = None) -> Picture:
        return picture.picture(puzzle, entries, step)

    def describe(self, puzzle: Futoshiki, entries: Entries) -> list[str]:
        return layout.describe(puzzle, entries)

    def explain(self, puzzle: Futoshiki, solution: Entries, entries: Entries) -> Explanation | None:
        return explain(puzzle, solution, entries)

    def explain_entry(
        self, puzzle: Futoshiki, solution: Entries, entries: Entries, slot: int, value: int
    ) -> Explanation | None:
        return entry.explain_entry(puzzle, solution, entries, slot, value)

    def describe_entry(self, puzzle: Futoshiki, solution: Entries, slot: int, value: int) -> str:
        return sentences.entered(puzzle, solution, slot, value)

    def exercise(self, puzzle: Futoshiki, solution: Entries, entries: Entries) -> Exercise | None:
        return exercises.exercise(puzzle, solution, entries)

    def has_made(self, puzzle: Futoshiki, move: Move, before: Entries, after: Entries) -> bool:
        return exercises.has_made(puzzle, move, before, after)
