"""Picks a solution that fits the setter's clues, adds clues until the level's rules reach it, and thins those again."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from puzzles.kinds.futoshiki.puzzle import Futoshiki, gaps
from puzzles.kinds.futoshiki.setting.clues import Clue, clues_of, is_digit, puzzle_of
from puzzles.kinds.futoshiki.solving.candidates import Board, Candidates, cube_of, each
from puzzles.kinds.futoshiki.solving.levels import LEVELS, grade, settle
from puzzles.kinds.futoshiki.solving.proof import random_solutions
from puzzles.kinds.futoshiki.solving.techniques import PAIRS_AND_TRIPLES, SHORT_WHAT_IF, Finder, fails_soon, x_wings
from puzzles.kinds.setting import CannotFinish, CheckTime
from puzzles.kinds.terms import TooHard

MOST_ATTEMPTS = 16
CLUES_TO_TRY = 100
"""Attempts end once they have added this many between them, so a board that needs few gets many."""
CLUES_COMPARED = 24
CLUES_COMPARED_AT_FIRST = (200, 100, 50)
"""One well-chosen clue may be all that a board needs."""
SIGNS_TO_A_DIGIT = 2
"""Digits alone would be fewest, but would leave a Latin square with no signs."""

PATTERNS: dict[str, tuple[Finder, ...]] = {
    "easy": (),
    "medium": PAIRS_AND_TRIPLES,
    "hard": (*PAIRS_AND_TRIPLES, x_wings),
    "expert": (*PAIRS_AND_TRIPLES, x_wings),
}
WHAT_IF_ROUNDS = {"hard": SHORT_WHAT_IF, "expert": 2 * SHORT_WHAT_IF}

NO_SOLUTION = "These clues contradict each other, and more clues cannot mend that. Change or remove one first."


def finish(puzzle: Futoshiki, level: str, random: Random, check_time: CheckTime) -> Futoshiki:
    solutions = random_solutions(puzzle, random, check_time)
    found: list[tuple[int, int, Futoshiki]] = []
    added = 0
    try:
        for _, digits in zip(range(MOST_ATTEMPTS), solutions, strict=False):
            finished = _Attempt(puzzle, digits, level, check_time).run(random)
            count, below = finished.clue_count - puzzle.clue_count, _levels_below(finished, level)
            if below >= 0:
                # The level that was asked for is worth one more clue.
                found.append((count + bool(below), below, finished))
            added += count
            if found and (added >= CLUES_TO_TRY or (count <= 1 and below == 0)):
                break
    except TooHard:
        if not found:
            raise
    if not found:
        raise TooHard if added else CannotFinish(NO_SOLUTION)
    return min(found, key=lambda entry: entry[:2])[2]


def _levels_below(puzzle: Futoshiki, level: str) -> int:
    return LEVELS.index(level) - LEVELS.index(grade(puzzle).level)


class _Attempt:
    """The search for one solution's clues."""

    def __init__(self, puzzle: Futoshiki, digits: tuple[int, ...], level: str, check_time: CheckTime) -> None:
        self.size, self.digits, self.level, self.check_time = puzzle.size, digits, level, check_time
        self.cube = cube_of(puzzle.size)
        self.answer = self.cube.placed(digits)
        self.kept = clues_of(puzzle)
        self.needless: set[Clue] = set()

    def run(self, random: Random) -> Futoshiki:
        start = self._deduce(self.kept, self.cube.everything)
        added = self._add(start, random)
        with suppress(TooHard):  # The puzzle is sound already. It only keeps some clues that it could do without.
            self._thin(self.kept, start, sorted(added, key=is_digit, reverse=True))
        clues = [clue for clue in self.kept + added if clue not in self.needless]
        return puzzle_of(self.size, self.digits, clues)

    def _add(self, candidates: Candidates, random: Random) -> list[Clue]:
        clues = list(self.kept)
        while candidates != self.answer:
            clues.append(self._most_telling(clues, candidates, random))
            candidates = self._deduce(clues, candidates)
        return clues[len(self.kept) :]

    def _most_telling(self, clues: list[Clue], candidates: Candidates, random: Random) -> Clue:
        unsettled = set(self.cube.squares_of(candidates ^ self.answer))
        digits: list[Clue] = [(square,) for square in sorted(unsettled)]
        touching = (gap for gap in gaps(self.size) if not unsettled.isdisjoint(gap))
        signs = sorted({tuple(sorted(gap, key=self.digits.__getitem__)) for gap in touching}.difference(clues))
        signs_placed = sum(not is_digit(clue) for clue in clues)
        digits_added = sum(map(is_digit, clues[len(self.kept) :]))
        takes_a_digit = SIGNS_TO_A_DIGIT * digits_added <= signs_placed
        board = Board(puzzle_of(self.size, self.digits, clues))
        most = next(iter(CLUES_COMPARED_AT_FIRST[len(clues) - len(self.kept) :]), CLUES_COMPARED)
        for choices in [digits + signs] if takes_a_digit else [signs, digits]:
            sample = random.sample(choices, min(len(choices), most))
            left = {clue: self._basic_rules(board, clue, candidates).bit_count() for clue in sample}
            if left and min(left.values()) < candidates.bit_count():
                return min(left, key=left.__getitem__)
        return random.choice(digits)

    def _thin(self, sure: list[Clue], candidates: Candidates, doubtful: list[Clue]) -> None:
        """Finds, in order, each doubtful clue that the rest can do without. Halving lets neighbours share solving."""
        if candidates == self.answer:
            self.needless.update(doubtful)
        elif len(doubtful) > 1:
            earlier, later = doubtful[: len(doubtful) // 2], doubtful[len(doubtful) // 2 :]
            self._thin(sure + later, self._deduce(sure + later, candidates), earlier)
            sure = sure + [clue for clue in earlier if clue not in self.needless]
            self._thin(sure, self._deduce(sure, candidates), later)

    def _basic_rules(self, board: Board, clue: Clue, candidates: Candidates) -> Candidates:
        """What they leave, with one more clue."""
        if is_digit(clue):
            candidates &= self.cube.left_by(self.answer & self.cube.square(clue[0]))
        else:
            board = Board(replace(board.puzzle, less=(*board.puzzle.less, (clue[0], clue[1]))))
        return settle(board, candidates, (), set())

    def _deduce(self, clues: list[Clue], candidates: Candidates) -> Candidates:
        """As far as the level's rules go."""
        board = Board(puzzle_of(self.size, self.digits, clues))
        candidates &= self.cube.left_by(self.cube.placed(board.puzzle.givens))
        while True:
            self.check_time()
            candidates = settle(board, candidates, PATTERNS[self.level], set())
            if not (refuted := self._refuted(board, candidates)):
                return candidates
            candidates ^= refuted

    def _refuted(self, board: Board, candidates: Candidates) -> Candidates:
        """By one of the level's what-ifs. Only wrong candidates are tried, since right ones cannot fail."""
        rounds = WHAT_IF_ROUNDS.get(self.level, 0)
        guesses = each(self.cube.in_square.in_twos(candidates) & ~self.answer if rounds else 0)
        return next((guess for guess in guesses if fails_soon(board, candidates, guess, rounds)), 0)
