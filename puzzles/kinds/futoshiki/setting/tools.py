from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from puzzles.kinds.futoshiki.formats.text import from_json
from puzzles.kinds.futoshiki.puzzle import Futoshiki, position
from puzzles.kinds.futoshiki.setting.clues import Clue, clues_of, is_digit, puzzle_of
from puzzles.kinds.futoshiki.setting.finishing import finish
from puzzles.kinds.futoshiki.solving.proof import other_solution
from puzzles.kinds.setting import CheckTime, SetterTools, Sketch, SpareClue
from puzzles.kinds.terms import Entries


class FutoshikiTools(SetterTools[Futoshiki]):
    about_spare_clues = "Take any one away, and there is still one solution, though it may be harder to find."

    def read(self, data: Mapping[str, Any]) -> Sketch[Futoshiki]:
        return Sketch(from_json(data))

    def count_clues(self, puzzle: Futoshiki) -> int:
        return puzzle.clue_count

    def open_squares(self, puzzle: Futoshiki, solution: Entries, check_time: CheckTime) -> Iterator[int]:
        digits = puzzle.digits(solution)
        alike = [square for square in puzzle.squares if not puzzle.givens[square]]
        while alike and (other := other_solution(puzzle, digits, alike, check_time)):
            yield from (square for square in alike if other[square] != digits[square])
            alike = [square for square in alike if other[square] == digits[square]]

    def spare_clues(self, puzzle: Futoshiki, solution: Entries, check_time: CheckTime) -> Iterator[SpareClue]:
        digits, clues = puzzle.digits(solution), clues_of(puzzle)
        for clue in clues:
            rest = puzzle_of(puzzle.size, digits, (other for other in clues if other != clue))
            # A new solution must break the clue, and so must differ in one of its squares.
            if not other_solution(rest, digits, clue, check_time):
                yield _spare(puzzle, clue)

    def finish(self, sketch: Sketch[Futoshiki], level: str, random: Random, check_time: CheckTime) -> Futoshiki:
        return finish(sketch.puzzle, level, random, check_time)


def _spare(puzzle: Futoshiki, clue: Clue) -> SpareClue:
    square = min(clue)
    place = position(puzzle.size, square)
    if is_digit(clue):
        return SpareClue(square, "number", f"The {puzzle.givens[square]} in {place} could go.")
    if max(clue) == square + 1:
        return SpareClue(square, "right", f"The sign to the right of {place} could go.")
    return SpareClue(square, "below", f"The sign below {place} could go.")
