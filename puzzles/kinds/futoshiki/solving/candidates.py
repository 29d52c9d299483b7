"""All of a board's candidates in one integer, so that a rule works on every square at once.

Bit square × N + digit − 1 is set while that digit may stand in that square. The bits form a cube, and each straight
run through it is a *house*, of which exactly one candidate is true: the digits of a square, the places for a digit
in a row, or its places in a column.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

from puzzles.kinds.futoshiki.puzzle import Futoshiki

Candidates = int


def each(candidates: Candidates) -> Iterator[Candidates]:
    while candidates:
        lowest = candidates & -candidates
        yield lowest
        candidates ^= lowest


def union(parts: Iterable[Candidates]) -> Candidates:
    whole = 0
    for part in parts:
        whole |= part
    return whole


class Axis:
    """The houses that run one way through the cube."""

    def __init__(self, size: int, stride: int) -> None:
        self.stride = stride
        self.offsets = range(0, size * stride, stride)
        self.first_house = union(1 << offset for offset in self.offsets)
        self.starts = union(1 << bit for bit in range(size**3) if bit // stride % size == 0)

    def tally(self, candidates: Candidates) -> tuple[Candidates, Candidates]:
        """The starts of the houses that hold at least one of the candidates, and at least two."""
        stride, once, twice = self.stride, candidates, 0
        for _ in self.offsets[1:]:
            candidates >>= stride
            twice |= once & candidates
            once |= candidates
        return once & self.starts, twice & self.starts

    def holding(self, candidates: Candidates, most: int) -> Candidates:
        """The starts of the houses that hold from two to `most` of the candidates, where that is two or three."""
        stride, once, twice, thrice, more = self.stride, candidates, 0, 0, 0
        for _ in self.offsets[1:]:
            candidates >>= stride
            more |= thrice & candidates
            thrice |= twice & candidates
            twice |= once & candidates
            once |= candidates
        return (twice ^ (thrice if most == 2 else more)) & self.starts

    def house_of(self, candidate: Candidates) -> Candidates:
        bit = candidate.bit_length() - 1
        return self.first_house << bit - bit // self.stride % len(self.offsets) * self.stride

    def in_twos(self, candidates: Candidates) -> Candidates:
        """Those that share their house with just one other."""
        return candidates & self.holding(candidates, 2) * self.first_house

    def empty_starts(self, candidates: Candidates) -> Candidates:
        return self.tally(candidates)[0] ^ self.starts

    def alone(self, candidates: Candidates) -> Candidates:
        """Those that have their house to themselves."""
        once, twice = self.tally(candidates)
        return candidates & (once ^ twice) * self.first_house

    def rivals(self, chosen: Candidates) -> Candidates:
        """Whatever shares a house with a chosen candidate other than itself."""
        once, twice = self.tally(chosen)
        return (once * self.first_house ^ chosen) | twice * self.first_house


class Cube:
    def __init__(self, size: int) -> None:
        self.size = size
        self.everything = (1 << size**3) - 1
        self.in_square, self.in_row, self.in_column = self.axes = [Axis(size, size**power) for power in range(3)]
        spans = [1 << power for power in range((size - 1).bit_length())]
        self._spans = [(span, self.in_square.starts * ((1 << size - span) - 1)) for span in spans]

    def bit(self, square: int, digit: int) -> Candidates:
        return 1 << square * self.size + digit - 1

    def square(self, square: int) -> Candidates:
        return self.in_square.first_house << square * self.size

    def beyond(self, square: int, digit: int, upwards: bool) -> Candidates:
        """The square's digits above this one, or below it."""
        digits = self.in_square.first_house >> digit << digit if upwards else (1 << digit - 1) - 1
        return digits << square * self.size

    def locate(self, candidate: Candidates) -> tuple[int, int]:
        """Its square and digit."""
        square, place = divmod(candidate.bit_length() - 1, self.size)
        return square, place + 1

    def listed(self, candidates: Candidates) -> list[tuple[int, int]]:
        return [self.locate(candidate) for candidate in each(candidates)]

    def squares_of(self, candidates: Candidates) -> list[int]:
        return [square for square, _ in self.listed(self.in_square.tally(candidates)[0])]

    def digits_of(self, candidates: Candidates) -> list[int]:
        return sorted({digit for _, digit in self.listed(candidates)})

    def placed(self, digits: Sequence[int]) -> Candidates:
        return union(self.bit(square, digit) for square, digit in enumerate(digits) if digit)

    def rivals(self, chosen: Candidates) -> Candidates:
        return self.in_square.rivals(chosen) | self.in_row.rivals(chosen) | self.in_column.rivals(chosen)

    def singles(self, candidates: Candidates) -> Candidates:
        """Each that is a square's only digit, or a digit's only place in a line."""
        return union(axis.alone(candidates) for axis in self.axes)

    def left_by(self, placed: Candidates) -> Candidates:
        """What row and column allow, beside these digits."""
        return self.everything ^ self.rivals(placed)

    def empty_houses(self, candidates: Candidates) -> list[Candidates]:
        return [start * axis.first_house for axis in self.axes for start in each(axis.empty_starts(candidates))]

    def inner_bounds(self, candidates: Candidates) -> tuple[Candidates, Candidates]:
        """In each square, the digits below its largest candidate, and those above its smallest."""
        below = above = candidates
        for span, room in self._spans:
            below |= below >> span & room
            above |= (above & room) << span
        _, room = self._spans[0]
        return below >> 1 & room, (above & room) << 1


@cache
def cube_of(size: int) -> Cube:
    return Cube(size)


class Board:
    """A puzzle's signs laid over the cube."""

    def __init__(self, puzzle: Futoshiki) -> None:
        self.puzzle = puzzle
        self.cube = cube = cube_of(puzzle.size)
        self.signs = [[shift, 0, 0] for shift in (cube.in_row.stride, cube.in_column.stride)]
        """Across, then down: the shift to the next square, the squares smaller than their next, and those larger."""
        for smaller, larger in puzzle.less:
            way = self.signs[abs(smaller - larger) > 1]
            way[1 if smaller < larger else 2] |= cube.square(min(smaller, larger))

    @cached_property
    def neighbours(self) -> dict[bool, list[list[int]]]:
        """For each square, those that a sign makes larger than it (under True), and smaller."""
        larger: list[list[int]] = [[] for _ in self.puzzle.squares]
        smaller: list[list[int]] = [[] for _ in self.puzzle.squares]
        for low, high in self.puzzle.less:
            larger[low].append(high)
            smaller[high].append(low)
        return {True: larger, False: smaller}

    def climbs(self, chain: Sequence[int]) -> bool:
        return chain[1] in self.neighbours[True][chain[0]]
