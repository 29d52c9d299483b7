from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from puzzles.kinds.four_winds.formats.text import clue_rows, from_json
from puzzles.kinds.four_winds.puzzle import FourWinds, check_size, covering, rays_to_the_edge, shortfall, spent
from puzzles.kinds.four_winds.setting.finishing import finish
from puzzles.kinds.four_winds.solving import proof
from puzzles.kinds.setting import CheckTime, SetterTools, Sketch, SpareClue
from puzzles.kinds.terms import Entries, Unreadable


class FourWindsTools(SetterTools[FourWinds]):
    about_spare_clues = (
        "Any one could be erased if the next number in its row or column grew to make up for it. "
        "There would still be one solution."
    )

    def read(self, data: Mapping[str, Any]) -> Sketch[FourWinds]:
        """`lines` has the four lengths of each number in turn."""
        grid = clue_rows(data)
        check_size(len(grid), len(grid[0]))
        if all(clue is None for row in grid for clue in row):
            return Sketch(FourWinds(len(grid), len(grid[0]), (None,) * len(grid) * len(grid[0])))
        puzzle, lines = from_json(data), data.get("lines", [])
        if lines != [] and not _fits(puzzle, lines):
            raise Unreadable("the lines do not fit the numbers")
        return Sketch(puzzle, tuple(lines))

    def count_clues(self, puzzle: FourWinds) -> int:
        return len(puzzle.numbers)

    def still_to_do(self, puzzle: FourWinds) -> str:
        if (uncovered := shortfall(puzzle)) <= 0 or proof.cramped_number(puzzle, proof.possible_lines(puzzle)):
            return ""
        if uncovered == 1:
            return "The numbers so far leave 1 square to cover."
        return f"The numbers so far leave {uncovered} squares to cover."

    def open_squares(self, puzzle: FourWinds, solution: Entries, check_time: CheckTime) -> Iterator[int]:
        return proof.open_squares(puzzle, solution, check_time)

    def spare_clues(self, puzzle: FourWinds, solution: Entries, check_time: CheckTime) -> Iterator[SpareClue]:
        """A number can never simply go, since the rest would then add up to too little. Another must take its share."""
        counts = dict(zip(puzzle.numbers, puzzle.counts, strict=True))
        for square, count in counts.items():
            rays = rays_to_the_edge(puzzle.rows, puzzle.columns)[square]
            for heir in (nearest for ray in rays for nearest in [each for each in ray if each in counts][:1]):
                grown = counts[heir] + count + 1
                if proof.has_one_solution(_changed(puzzle, {square: None, heir: grown}), check_time):
                    yield SpareClue(
                        square,
                        "number",
                        f"The {count} in {puzzle.place(square)} could go "
                        f"if the {counts[heir]} in {puzzle.place(heir)} became {grown}.",
                    )
                    break

    def finish(self, sketch: Sketch[FourWinds], level: str, random: Random, check_time: CheckTime) -> FourWinds:
        return finish(sketch, level, random, check_time)


def _changed(puzzle: FourWinds, clues: Mapping[int, int | None]) -> FourWinds:
    return replace(puzzle, clues=tuple(clues.get(square, clue) for square, clue in enumerate(puzzle.clues)))


def _fits(puzzle: FourWinds, lines: Any) -> bool:
    """Whether each number has all its lines or none, and no square has two."""
    if not (isinstance(lines, list) and len(lines) == len(puzzle.rays)):
        return False
    if not all(type(length) is int and 0 <= length <= len(ray) for length, ray in zip(lines, puzzle.rays, strict=True)):
        return False
    whole = all(spent(lines, number) in (0, count) for number, count in enumerate(puzzle.counts))
    return whole and len(covering(puzzle, tuple(lines))) == sum(lines)
