"""Four Winds as the site sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from puzzles.kinds.drawing import Picture
from puzzles.kinds.formats.found import Grid, Reading
from puzzles.kinds.formats.lines import Line
from puzzles.kinds.four_winds import symmetry
from puzzles.kinds.four_winds.drawing import layout, picture
from puzzles.kinds.four_winds.explaining import entry, explain, phrases, steps
from puzzles.kinds.four_winds.formats import grid, text, wall_logic
from puzzles.kinds.four_winds.formats.code import decode, encode
from puzzles.kinds.four_winds.generating import generator
from puzzles.kinds.four_winds.puzzle import LARGEST_SIDE, FourWinds, is_solved, lengths, limits, mistakes
from puzzles.kinds.four_winds.setting.tools import FourWindsTools
from puzzles.kinds.four_winds.solving import proof
from puzzles.kinds.four_winds.solving.glossary import LEVEL_LABELS, TECHNIQUES
from puzzles.kinds.four_winds.solving.levels import LADDER, PRESETS, grade, misfit
from puzzles.kinds.kind import Kind
from puzzles.kinds.teaching import Exercise, Explanation, Step
from puzzles.kinds.terms import Entries, Grade, Move, Preset, Proof


class FourWindsKind(Kind[FourWinds]):
    slug = FourWinds.kind
    name = "Four Winds"
    letter = "w"
    levels = ("reach", "count", "expert")
    level_labels = LEVEL_LABELS
    presets = PRESETS
    week = ("2", "3", "4", "5", "6", "7", "8")
    ladder = LADDER
    after_ladder = "12x12"
    techniques = TECHNIQUES
    hint_allowance = 3
    largest_played = 20
    largest_solved = LARGEST_SIDE
    line_name = "puzz.link address"
    setter_tools = FourWindsTools()
    save_header = wall_logic.SAVE_HEADER
    parts_at_blank_lines = True
    foreign_rules = wall_logic.RULES_DIFFER

    def encode(self, puzzle: FourWinds) -> str:
        return encode(puzzle)

    def decode(self, code: str) -> FourWinds:
        return decode(code)

    def versions(self, puzzle: FourWinds) -> list[FourWinds]:
        return symmetry.versions(puzzle)

    def move_in_version(self, puzzle: FourWinds, version: int, move: Move) -> Move:
        return symmetry.move_in_version(puzzle, version, move)

    def from_json(self, data: Mapping[str, Any]) -> FourWinds:
        return text.from_json(data)

    def to_json(self, puzzle: FourWinds) -> dict[str, Any]:
        return {"clues": puzzle.in_rows(puzzle.clues)}

    def solution_json(self, puzzle: FourWinds, solution: Entries) -> list[Any]:
        return text.solution_rows(puzzle, solution)

    def read_line(self, line: str) -> FourWinds | None:
        return wall_logic.read_link(line)

    def write_line(self, puzzle: FourWinds) -> str:
        return wall_logic.write_link(puzzle)

    def read_save(self, lines: Sequence[Line]) -> FourWinds:
        return wall_logic.read_save(lines)

    def recognises_grid(self, typed: Grid) -> bool:
        return grid.recognises_grid(typed)

    def read_grid(self, typed: Grid) -> Reading:
        return grid.read_grid(typed)

    def write_grid(self, puzzle: FourWinds, solution: Entries | None = None) -> str:
        return grid.write_grid(puzzle, solution)

    def prove(self, puzzle: FourWinds) -> Proof:
        found, no_marks = proof.prove(puzzle), (0,) * (4 * len(puzzle.numbers))
        return replace(found, solutions=tuple(solution + no_marks for solution in found.solutions))

    def grade(self, puzzle: FourWinds) -> Grade:
        return grade(puzzle)

    def misfit(self, puzzle: FourWinds, grade: Grade, preset: Preset) -> str | None:
        return misfit(puzzle, grade, preset)

    def generate(self, preset: Preset, random: Random) -> FourWinds:
        return generator.generate(preset, random)

    def limits(self, puzzle: FourWinds) -> Entries:
        return limits(puzzle)

    def required_slots(self, puzzle: FourWinds) -> int:
        return len(puzzle.rays)

    def answer_slots(self, puzzle: FourWinds) -> int:
        return len(puzzle.rays)

    def is_solved(self, puzzle: FourWinds, entries: Entries) -> bool:
        return is_solved(puzzle, entries)

    def mistakes(self, puzzle: FourWinds, solution: Entries, entries: Entries) -> tuple[int, ...]:
        return mistakes(solution, lengths(puzzle, entries))

    def layout(self, puzzle: FourWinds) -> Mapping[str, Any]:
        return layout.layout(puzzle)

    def picture(self, puzzle: FourWinds, entries: Entries | None = None, step: Step | None = None) -> Picture:
        return picture.picture(puzzle, entries, step)

    def describe(self, puzzle: FourWinds, entries: Entries) -> list[str]:
        return phrases.describe(puzzle, entries)

    def explain(self, puzzle: FourWinds, solution: Entries, entries: Entries) -> Explanation | None:
        return explain.explain(puzzle, solution, entries)

    def explain_entry(
        self, puzzle: FourWinds, solution: Entries, entries: Entries, slot: int, value: int
    ) -> Explanation | None:
        return entry.explain_entry(puzzle, solution, entries, slot, value)

    def describe_entry(self, puzzle: FourWinds, solution: Entries, slot: int, value: int) -> str:
        return phrases.entered(puzzle, slot, value)

    def continues_what_if(self, before: Step, step: Step) -> bool:
        return steps.continues_what_if(before, step)

    def exercise(self, puzzle: FourWinds, solution: Entries, entries: Entries) -> Exercise | None:
        simplest = self.explain(puzzle, solution, entries)
        if simplest is None:
            return None
        ways = explain.every_direct_way(puzzle, entries) or explain.every_what_if(puzzle, solution, entries)
        others = (way for way in ways if way.technique == simplest.technique)
        return Exercise(simplest.technique, entries, (simplest, *others))
