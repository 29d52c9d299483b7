"""Counts solutions with a SAT solver. It shares no logic with the techniques or the generator, and so checks both."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count, pairwise
from random import Random

from puzzles.kinds.futoshiki.puzzle import Futoshiki, Sign, position
from puzzles.kinds.sat import Solver, solve_in_time
from puzzles.kinds.setting import CheckTime
from puzzles.kinds.terms import Proof, TooHard

CONFLICT_BUDGET = 60_000
PROOFS_PER_SOLVER = 200
"""Each proof leaves clauses behind, so a solver is replaced before they slow it down."""
MOST_CLUES_NAMED = 4

Digits = tuple[int, ...]


class _Model:
    """Any board of one size. Clues are assumptions, so the costly clauses are built once."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.proofs = 0
        self.fresh = count(1)
        squares = range(size * size)
        self.holds = [[next(self.fresh) for _ in range(size)] for _ in squares]
        self.exceeds = [[next(self.fresh) for _ in range(size - 1)] for _ in squares]
        across = [(square, square + 1) for square in squares if (square + 1) % size]
        down = [(square, square + size) for square in squares[:-size]]
        self.less = {sign: next(self.fresh) for pair in across + down for sign in (pair, (pair[1], pair[0]))}
        self.solver = Solver(name="cadical195", bootstrap_with=[*self._latin(), *self._order(), *self._signs()])

    def _latin(self) -> Iterator[list[int]]:
        size = self.size
        rows = [self.holds[start : start + size] for start in range(0, size * size, size)]
        for line in rows + [self.holds[start::size] for start in range(size)]:
            for places in zip(*line, strict=True):
                yield list(places)
                yield from ([-one, -other] for one, other in combinations(places, 2))

    def _order(self) -> Iterator[list[int]]:
        """`exceeds[square][d − 1]` says that the square's digit is above d."""
        for holds, exceeds in zip(self.holds, self.exceeds, strict=True):
            yield holds
            yield from ([lower, -higher] for lower, higher in pairwise(exceeds))
            for place, digit in enumerate(holds):
                bounds = exceeds[max(place - 1, 0) : place] + [-above for above in exceeds[place : place + 1]]
                yield from ([-digit, bound] for bound in bounds)
                yield [digit, *(-bound for bound in bounds)]

    def _signs(self) -> Iterator[list[int]]:
        for (smaller, larger), sign in self.less.items():
            low, high = self.exceeds[smaller], self.exceeds[larger]
            yield [-sign, high[0]]
            yield [-sign, -low[-1]]
            yield from ([-sign, -below, above] for below, above in zip(low, high[1:], strict=False))

    def prove(self, puzzle: Futoshiki) -> Proof:
        self.proofs += 1
        clues = self._clues(puzzle)
        if not self._satisfiable(clues):
            return Proof((), self._clash(puzzle, set(self.solver.get_core() or ())))
        solutions = [self._chosen()]
        differs = next(self.fresh)
        self.solver.add_clause([-differs, *(-chosen for chosen in solutions[0])])
        if self._satisfiable([*clues, differs]):
            solutions.append(self._chosen())
        self.solver.add_clause([-differs])
        return Proof(tuple(puzzle.entries(self._digits(chosen)) for chosen in solutions))

    def other_solution(
        self, puzzle: Futoshiki, digits: Sequence[int], squares: Iterable[int], check_time: CheckTime
    ) -> Digits | None:
        self.proofs += 1
        differs = next(self.fresh)
        self.solver.add_clause([-differs, *(-self.holds[square][digits[square] - 1] for square in squares)])
        try:
            return self._solution([*self._clues(puzzle), differs], check_time)
        finally:
            self.solver.add_clause([-differs])

    def random_solution(self, puzzle: Futoshiki, random: Random, check_time: CheckTime) -> Digits | None:
        """The solver starts from a random digit in each square. It keeps that leaning, so no proof may share it."""
        leanings = []
        for holds, exceeds in zip(self.holds, self.exceeds, strict=True):
            digit = random.randrange(self.size)
            leanings += [variable if place == digit else -variable for place, variable in enumerate(holds)]
            leanings += [variable if place < digit else -variable for place, variable in enumerate(exceeds)]
        self.solver.set_phases([*leanings, *(-sign for sign in self.less.values())])
        return self._solution(self._clues(puzzle), check_time)

    def _solution(self, assumptions: list[int], check_time: CheckTime) -> Digits | None:
        return self._digits(self._chosen()) if solve_in_time(self.solver, assumptions, check_time) else None

    def _clues(self, puzzle: Futoshiki) -> list[int]:
        givens = [self.holds[square][given - 1] for square, given in enumerate(puzzle.givens) if given]
        return givens + [self.less[sign] for sign in puzzle.less]

    def _digits(self, chosen: list[int]) -> Digits:
        return tuple((held - 1) % self.size + 1 for held in chosen)

    def _satisfiable(self, assumptions: list[int]) -> bool:
        self.solver.conf_budget(CONFLICT_BUDGET)
        verdict: bool | None = self.solver.solve_limited(assumptions)
        if verdict is None:
            self.proofs = PROOFS_PER_SOLVER
            raise TooHard("this puzzle takes more searching than is allowed for one")
        return verdict

    def _chosen(self) -> list[int]:
        return [literal for literal in self.solver.get_model()[: self.size**3] if literal > 0]

    def _clash(self, puzzle: Futoshiki, core: set[int]) -> str:
        size = self.size
        named = [
            f"the {given} in {position(size, square)}"
            for square, given in enumerate(puzzle.givens)
            if given and self.holds[square][given - 1] in core
        ]
        named += [_sign_name(size, sign) for sign in puzzle.less if self.less[sign] in core]
        return f"These clues cannot all hold: {'; '.join(named)}." if 0 < len(named) <= MOST_CLUES_NAMED else ""


def _sign_name(size: int, sign: Sign) -> str:
    return f"the sign {'to the right of' if abs(sign[0] - sign[1]) == 1 else 'below'} {position(size, min(sign))}"


_models: dict[int, _Model] = {}
_one_at_a_time = threading.Lock()


def _shared_model(size: int) -> _Model:
    if size not in _models or _models[size].proofs >= PROOFS_PER_SOLVER:
        _models[size] = _Model(size)
    return _models[size]


def prove(puzzle: Futoshiki) -> Proof:
    with _one_at_a_time:
        return _shared_model(puzzle.size).prove(puzzle)


def other_solution(
    puzzle: Futoshiki, digits: Sequence[int], squares: Iterable[int], check_time: CheckTime
) -> Digits | None:
    """One that differs from these digits in at least one of the squares. Raises TooHard."""
    with _one_at_a_time:
        return _shared_model(puzzle.size).other_solution(puzzle, digits, squares, check_time)


def random_solutions(puzzle: Futoshiki, random: Random, check_time: CheckTime) -> Iterator[Digits]:
    """Without end and with repeats, unless there is none. Raises TooHard."""
    model = _Model(puzzle.size)
    while digits := model.random_solution(puzzle, random, check_time):
        yield digits
