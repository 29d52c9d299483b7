"""Applies the techniques in stages and remembers each, so that any removal can be traced back to its causes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from puzzles.kinds.futoshiki.solving.candidates import Board, Candidates, each, union
from puzzles.kinds.futoshiki.solving.techniques import Deduction, Finder, signs


@dataclass(frozen=True)
class Run:
    """Squares joined by signs. Its bounds are worked out later, from the candidates that the player will see."""

    squares: tuple[int, ...]
    at_limit: bool
    """Whether it is needed only to keep 1 or N from the wrong side of a sign, whatever the other side holds."""


@dataclass(frozen=True)
class Supposition:
    technique: str
    guess: Candidates
    story: "Causes"


Cause = Run | Deduction | Supposition
Causes = frozenset[tuple[int, Cause]]
"""Each with the number of its stage."""
Ways = Callable[[Candidates], Iterable[Causes]]
"""The ways to account for one candidate that a stage removed."""


def effort(causes: Causes) -> int:
    """Roughly, how much there is to read."""
    return sum(_effort(cause) for _, cause in causes)


def _effort(cause: Cause) -> int:
    if isinstance(cause, Run):
        return 1 if cause.at_limit else 1 + len(cause.squares)
    return 5 + effort(cause.story) if isinstance(cause, Supposition) else 5


def placement(board: Board, single: Candidates, house: Candidates) -> Deduction:
    technique = "only-digit" if house == board.cube.in_square.house_of(single) else "only-place"
    return Deduction(technique, board.cube.rivals(single), house ^ single, single, house)


class Trail:
    def __init__(
        self, board: Board, candidates: Candidates, before: "Trail | None" = None, guess: Candidates = 0
    ) -> None:
        """A what-if branches from the trail `before` it, with a guess."""
        self.board, self.cube = board, board.cube
        self.start = self.candidates = candidates & ~self.cube.rivals(guess)
        self.inherited = ~candidates & ~self.cube.rivals(guess)
        self.before = before
        self.first_stage: int = before.next_stage if before else 0
        self.stages: list[tuple[Candidates, Ways]] = []
        self.traced: dict[Candidates, Causes] = {}

    @property
    def next_stage(self) -> int:
        return self.first_stage + len(self.stages)

    def causes(self, gone: Candidates) -> Causes:
        """All that it took to remove these candidates."""
        earlier = self.before.causes(gone & self.inherited) if self.before else frozenset()
        return earlier.union(*(self._trace(candidate) for candidate in each(gone & self.start)))

    def _trace(self, candidate: Candidates) -> Causes:
        if candidate not in self.traced:
            ways = next(ways for removed, ways in self.stages if removed & candidate)
            self.traced[candidate] = min(ways(candidate), key=effort)
        return self.traced[candidate]

    def _record(self, removed: Candidates, ways: Ways) -> bool:
        if removed:
            self.stages.append((removed, ways))
            self.candidates ^= removed
        return bool(removed)

    def placements(self, singles: Candidates, candidates: Candidates) -> Iterator[Deduction]:
        for single in each(singles):
            for house in (axis.house_of(single) for axis in self.cube.axes):
                if candidates & house == single:
                    yield placement(self.board, single, house)

    def place_singles(self) -> bool:
        stage, candidates = self.next_stage, self.candidates
        singles = self.cube.singles(candidates)

        def ways(candidate: Candidates) -> Iterator[Causes]:
            for deduction in self.placements(singles & self.cube.rivals(candidate), candidates):
                yield self.causes(deduction.rests_on) | {(stage, deduction)}

        return self._record(candidates & self.cube.rivals(singles), ways)

    def find(self, finder: Finder) -> bool:
        stage, found = self.next_stage, list(finder(self.board, self.candidates))

        def ways(candidate: Candidates) -> Iterator[Causes]:
            return (self.causes(one.rests_on) | {(stage, one)} for one in found if one.removes & candidate)

        return self._record(union(deduction.removes for deduction in found), ways)

    def follow_signs(self) -> bool:
        """To their end in one stage, so that a run of signs is traced as one chain."""
        stage, before, left = self.next_stage, self.candidates, self.candidates
        while not self.cube.in_square.empty_starts(left) and (removed := signs(self.board, left)):
            left ^= removed

        @cache
        def cheapest(candidate: Candidates, upwards: bool) -> tuple[tuple[int, ...], Causes] | None:
            """A run along which the candidate would need a digit beyond all that are left, and what it rests on."""
            square, digit = self.cube.locate(candidate)
            runs: list[tuple[tuple[int, ...], Causes]] = []
            for neighbour in self.board.neighbours[upwards][square]:
                beyond = self.cube.beyond(neighbour, digit, upwards)
                if not (open_beyond := beyond & before):
                    runs.append(((square, neighbour), self.causes(beyond)))
                elif not open_beyond & left:
                    nearest = (min if upwards else max)(each(open_beyond))
                    skipped = beyond & self.cube.beyond(*self.cube.locate(nearest), not upwards)
                    if onward := cheapest(nearest, upwards):
                        runs.append(((square, *onward[0]), self.causes(skipped) | onward[1]))
            return min(runs, key=lambda run: len(run[0]) + effort(run[1]), default=None)

        def ways(candidate: Candidates) -> Iterator[Causes]:
            for upwards, limit in ((True, self.cube.size), (False, 1)):
                if run := cheapest(candidate, upwards):
                    squares, causes = run
                    undecided = (before & self.cube.square(squares[1])).bit_count() > 1
                    yield causes | {(stage, Run(squares, undecided and self.cube.locate(candidate)[1] == limit))}

        return self._record(before ^ left, ways)

    def refute(self, technique: str, guesses: Iterable[Candidates], finders: Sequence[Finder] = ()) -> bool:
        """Removes each guess that the basic rules, with these patterns, lead to a contradiction."""
        stage = self.next_stage
        branches = {guess: branch for guess in guesses if (branch := self._suppose(guess, finders))}

        def ways(guess: Candidates) -> Iterator[Causes]:
            branch = branches[guess]
            for house in self.cube.empty_houses(branch.candidates):
                causes = branch.causes(house)
                story = frozenset(cause for cause in causes if cause[0] >= stage)
                yield causes - story | {(stage, Supposition(technique, guess, story))}

        return self._record(union(branches), ways)

    def _suppose(self, guess: Candidates, finders: Sequence[Finder]) -> "Trail | None":
        branch = Trail(self.board, self.candidates, self, guess)
        while not self.cube.empty_houses(branch.candidates):
            if not (branch.follow_signs() or branch.place_singles() or any(map(branch.find, finders))):
                return None
        return branch
