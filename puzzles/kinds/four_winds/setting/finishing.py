"""Covers the squares that the setter's numbers leave, and relays patches until the level's rules finish the board."""

from dataclasses import dataclass
from itertools import islice
from random import Random

from puzzles.kinds.four_winds.generating.answer import Answer
from puzzles.kinds.four_winds.puzzle import FourWinds, shortfall, spent
from puzzles.kinds.four_winds.setting.layouts import Layouts
from puzzles.kinds.four_winds.solving.effort import effort
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.techniques import Count, rounds
from puzzles.kinds.setting import CannotFinish, CheckTime, Sketch
from puzzles.kinds.terms import TooHard

FEW = 3
"""So many new numbers are sought directly."""
LAYOUTS_OF_FEW = 12
FRESH_STARTS = 8
PATIENCE = 150
"""The changes in a row that may bring nothing, before a search ends."""
MOST_IMPROVEMENTS = 400
MOST_BARE_FOR_WHAT_IFS = 30
SHARE_OF_SPLITS = 0.3

NO_ROOM = (
    "The numbers already account for every square, so none can be added without changing one of yours. "
    "Erase a number or shorten a line, and try again."
)
NO_SOLUTION = (
    "These numbers cannot all have their squares, and more numbers cannot mend that. Lower or erase one first."
)
NONE_FOUND = (
    "No way was found to finish it at this level with your numbers as they are. "
    "Try a harder level, or erase a number to make room."
)


@dataclass(frozen=True)
class _Trial:
    answer: Answer
    unsettled: tuple[int, ...]
    cost: tuple[int, bool, int]
    """Its numbers, with a 0 counted twice; whether it is easier than was asked for; and its 1s."""


def finish(sketch: Sketch[FourWinds], level: str, random: Random, check_time: CheckTime) -> FourWinds:
    if (uncovered := shortfall(sketch.puzzle)) <= 0:
        raise CannotFinish(NO_SOLUTION if uncovered else NO_ROOM)
    search = _Search(sketch, level, random, check_time)
    try:
        search.run()
    except TooHard:
        if not search.best:
            raise
    if not search.best:
        raise CannotFinish(NONE_FOUND)
    return search.best.answer.puzzle()


class _Search:
    def __init__(self, sketch: Sketch[FourWinds], level: str, random: Random, check_time: CheckTime) -> None:
        self.puzzle = puzzle = sketch.puzzle
        self.level, self.random, self.check_time = level, random, check_time
        self.layouts = Layouts(sketch, random, check_time)
        self.drawn = {
            square for number, square in enumerate(puzzle.numbers) if sketch.drawn and spent(sketch.drawn, number)
        }
        self.best: _Trial | None = None

    def run(self) -> None:
        if not (first := self.layouts.any_layout()):
            raise CannotFinish(NO_SOLUTION)
        self._repair(self._try(first))
        self._seek_few()
        for _ in range(FRESH_STARTS):
            if not self.best and (answer := self.layouts.any_layout()):
                self._repair(self._try(answer))
        self._improve()

    def _seek_few(self) -> None:
        """Relaying patches seldom brings scattered gaps together, which is what a nearly whole board needs."""
        most_to_a_number = self.puzzle.rows + self.puzzle.columns - 1
        for new_numbers in range(1, FEW + 1):
            if self.best and len(self.best.answer.lines) - len(self.puzzle.numbers) <= new_numbers:
                return
            if new_numbers * most_to_a_number >= shortfall(self.puzzle):
                for answer in islice(self.layouts.with_at_most(new_numbers), LAYOUTS_OF_FEW):
                    self._try(answer)

    def _repair(self, trial: _Trial) -> None:
        idle = 0
        while trial.unsettled and idle < PATIENCE:
            idle += 1
            square = self.random.choice(trial.unsettled)
            splits = self.random.random() < SHARE_OF_SPLITS
            if changed := self._split(trial.answer, square) if splits else self._relaid(trial.answer, square):
                other = self._try(changed)
                if len(other.unsettled) < len(trial.unsettled):
                    trial, idle = other, 0
                elif len(other.unsettled) == len(trial.unsettled) and not splits:
                    trial = other

    def _improve(self) -> None:
        for _ in range(MOST_IMPROVEMENTS):
            if not self.best:
                return
            answer = self.best.answer
            added = [number for number in answer.lines if number not in answer.kept]
            smallest = min(self.random.choices(added, k=2), key=lambda number: sum(answer.lines[number]))
            changed = self._relaid(answer, smallest)
            if changed and _weight(changed) <= self.best.cost[0]:
                self._try(changed)

    def _relaid(self, answer: Answer, square: int) -> Answer | None:
        """None if one of the setter's numbers has lost its room, or nothing has changed."""
        gone = answer.numbers_around(square, self.random) - self.drawn
        rest, kept = answer.without(gone), sorted(gone & answer.kept)
        for number in kept:
            rest.add_number(number)
        for number in self.random.sample(kept, len(kept)):
            if not rest.spend(number, sum(answer.lines[number]), self.random):
                return None
        return rest if rest.fill(self.random).lines != answer.lines else None

    def _split(self, answer: Answer, square: int) -> Answer | None:
        """Puts a number on the square, which takes over the rest of its line. The setter's lines stay whole."""
        owner = answer.owners[square]
        if owner in answer.kept:
            return None
        wind, ray = next((wind, ray) for wind, ray in enumerate(answer.compass[owner]) if square in ray)
        split = answer.without(set())
        split.lines[owner][wind] = ray.index(square)
        split.add_number(square)
        split.draw(square, wind, answer.lines[owner][wind] - ray.index(square) - 1)
        return split

    def _try(self, answer: Answer) -> _Trial:
        self.check_time()
        unsettled, needs_the_level = self._solve(answer)
        ones = sum(sum(lengths) == 1 for lengths in answer.lines.values())
        trial = _Trial(answer, unsettled, (_weight(answer), not needs_the_level, ones))
        if not unsettled and (not self.best or trial.cost <= self.best.cost):
            self.best = trial
        return trial

    def _solve(self, answer: Answer) -> tuple[tuple[int, ...], bool]:
        """The squares that the level's rules leave bare, and whether its hardest rule came into it."""
        puzzle = answer.puzzle()
        position, counted = Position(puzzle), False
        for deductions in rounds(position):
            counted |= isinstance(deductions[0], Count)
            if counted and self.level == "reach":
                break
        if self.level == "expert" and 0 < position.bare <= MOST_BARE_FOR_WHAT_IFS:
            return effort(puzzle, answer.entries()).unsettled, True
        bare = tuple(square for square in puzzle.empty_squares if square not in position.covering)
        return bare, self.level == ("count" if counted else "reach")


def _weight(answer: Answer) -> int:
    return sum(1 if any(lengths) else 2 for lengths in answer.lines.values())
