"""What is known part-way through a solve: how long each line is so far, and how long it could yet become."""

from copy import copy

from puzzles.kinds.four_winds.puzzle import FourWinds, lengths, number_of, slots_of, spent
from puzzles.kinds.terms import Entries


class Position:
    def __init__(self, puzzle: FourWinds, entries: Entries = ()) -> None:
        """The entries must hold no mistake."""
        self.puzzle = puzzle
        self.lengths = [0] * len(puzzle.rays)
        self.furthest = [min(len(ray), puzzle.counts[number_of(slot)]) for slot, ray in enumerate(puzzle.rays)]
        self.covering: dict[int, int] = {}
        self.reacher_counts = [0] * len(puzzle.clues)
        for ray, furthest in zip(puzzle.rays, self.furthest, strict=True):
            for square in ray[:furthest]:
                self.reacher_counts[square] += 1
        # A rule can newly apply only where some line has lost reach, so the techniques look nowhere else.
        self.changed_squares = {square for square in puzzle.empty_squares if self.reacher_counts[square] < 2}
        self.changed_numbers = set(range(len(puzzle.numbers)))
        for slot, length in enumerate(lengths(puzzle, entries)):
            self.draw(slot, length)

    def copy(self) -> "Position":
        twin = copy(self)
        vars(twin).update((name, copy(value)) for name, value in vars(self).items() if name != "puzzle")
        return twin

    @property
    def bare(self) -> int:
        return len(self.puzzle.empty_squares) - len(self.covering)

    def unspent(self, number: int) -> int:
        return self.puzzle.counts[number] - spent(self.lengths, number)

    def room(self, slot: int) -> int:
        return self.furthest[slot] - self.lengths[slot]

    def spare_room(self, number: int) -> int:
        """How many more squares the number reaches than it needs."""
        return spent(self.furthest, number) - self.puzzle.counts[number]

    def reachers(self, square: int) -> list[tuple[int, int]]:
        """The slots that reach a square, and the length that each would need."""
        return [way for way in self.puzzle.ways_in[square] if way[1] <= self.furthest[way[0]]]

    def draw(self, slot: int, length: int) -> None:
        """Makes a line at least this long. It must reach that far."""
        if length <= self.lengths[slot]:
            return
        for square in self.puzzle.rays[slot][self.lengths[slot] : length]:
            self.covering[square] = slot
            for other, distance in self.puzzle.ways_in[square]:
                if other != slot and distance <= self.furthest[other]:
                    self.limit(other, distance - 1)
        self.lengths[slot] = length
        number = number_of(slot)
        unspent = self.unspent(number)
        for other in slots_of(number):
            if self.furthest[other] > self.lengths[other] + unspent:
                self.limit(other, self.lengths[other] + unspent)

    def limit(self, slot: int, length: int) -> None:
        """Keeps a line to this length at most."""
        if length < self.furthest[slot]:
            for square in self.puzzle.rays[slot][length : self.furthest[slot]]:
                self.reacher_counts[square] -= 1
                if self.reacher_counts[square] < 2:
                    self.changed_squares.add(square)
            self.changed_numbers.add(number_of(slot))
            self.furthest[slot] = length
