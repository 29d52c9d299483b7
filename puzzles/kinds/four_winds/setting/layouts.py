"""Lays the lines of the setter's numbers with a SAT solver, and covers what they leave with new numbers."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, pairwise
from random import Random

from puzzles.kinds.four_winds.generating.answer import Answer
from puzzles.kinds.four_winds.puzzle import FourWinds, number_of, rays_to_the_edge, wind_of
from puzzles.kinds.four_winds.solving.proof import add_exactly, by_number, possible_lines
from puzzles.kinds.sat import Minicard, solve_in_time
from puzzles.kinds.setting import CheckTime, Sketch
from puzzles.kinds.terms import TooHard

CONFLICTS_FOR_FEW = 3000
"""Asking for very few new numbers is worth only a short search."""


class Layouts:
    def __init__(self, sketch: Sketch[FourWinds], random: Random, check_time: CheckTime) -> None:
        self.sketch, self.random, self.check_time = sketch, random, check_time
        self.puzzle = puzzle = sketch.puzzle
        self.compass = rays_to_the_edge(puzzle.rows, puzzle.columns)
        self.lines = possible_lines(puzzle)
        fresh = count(sum(map(len, self.lines)) + 1)
        self.is_new = {square: next(fresh) for square in puzzle.empty_squares}
        self.new_line = {square: [next(fresh) for _ in range(4)] for square in puzzle.empty_squares}
        """For each wind, the variable that says that a new number's line runs over the square that way."""

    def any_layout(self) -> Answer | None:
        """None if the setter's numbers cannot all have their squares. Raises TooHard."""
        with self._solver() as solver:
            if not solve_in_time(solver, [], self.check_time):
                return None
            return self._kept_lines(set(solver.get_model())).fill(self.random)

    def with_at_most(self, new_numbers: int) -> Iterator[Answer]:
        """Each has its new numbers in other squares."""
        with self._solver() as solver:
            solver.add_atmost(list(self.is_new.values()), new_numbers)
            while self._is_soon_solved(solver):
                true = set(solver.get_model())
                yield self._with_new_lines(self._kept_lines(true), true)
                solver.add_clause([-variable for variable in self.is_new.values() if variable in true])

    def _is_soon_solved(self, solver: Minicard) -> bool:
        try:
            return solve_in_time(solver, [], self.check_time, CONFLICTS_FOR_FEW)
        except TooHard:
            self.check_time()
            return False

    def _solver(self) -> Minicard:
        solver, ways_in = Minicard(), defaultdict(list)
        for line in self.lines:
            for nearer, further in pairwise(line.values()):
                solver.add_clause([nearer, -further])
            for square, variable in line.items():
                ways_in[square].append(variable)
        for line, length in zip(self.lines, self.sketch.drawn, strict=False):
            for variable in list(line.values())[:length]:
                solver.add_clause([variable])
        for _, clue, variables in by_number(self.puzzle, self.lines):
            add_exactly(solver, clue, variables)
        for square, winds in self.new_line.items():
            add_exactly(solver, 1, [*ways_in[square], *winds, self.is_new[square]])
            for wind, variable in enumerate(winds):
                behind = [each for each in self.compass[square][(wind + 2) % 4][:1] if each in self.is_new]
                sources = [source for each in behind for source in (self.is_new[each], self.new_line[each][wind])]
                solver.add_clause([-variable, *sources])
        variables = [variable for line in self.lines for variable in line.values()]
        solver.set_phases([variable * self.random.choice((1, -1)) for variable in variables])
        return solver

    def _kept_lines(self, true: set[int]) -> Answer:
        puzzle = self.puzzle
        answer = Answer(puzzle.rows, puzzle.columns, frozenset(puzzle.numbers))
        for square in puzzle.numbers:
            answer.add_number(square)
        for slot, line in enumerate(self.lines):
            answer.draw(puzzle.numbers[number_of(slot)], wind_of(slot), len(true.intersection(line.values())))
        return answer

    def _with_new_lines(self, answer: Answer, true: set[int]) -> Answer:
        for site in (square for square, variable in self.is_new.items() if variable in true):
            answer.add_number(site)
            for wind, ray in enumerate(self.compass[site]):
                for length, square in enumerate(ray, 1):
                    if square not in self.new_line or self.new_line[square][wind] not in true:
                        break
                    answer.draw(site, wind, length)
        return answer
