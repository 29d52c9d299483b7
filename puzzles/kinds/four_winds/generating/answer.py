"""A finished board in the making: numbers and lines that cover a grid, laid at random and relaid in patches."""

from random import Random

from puzzles.kinds.four_winds.puzzle import FourWinds, Ray, rays_to_the_edge
from puzzles.kinds.terms import Entries

SITES_TRIED = 3
LINE_LEFT_OUT = 0.2


class Answer:
    def __init__(self, rows: int, columns: int | None = None, kept: frozenset[int] = frozenset()) -> None:
        self.rows, self.columns = rows, columns or rows
        self.size = max(self.rows, self.columns)
        self.kept = kept
        """The squares of a setter's numbers, whose counts must not change."""
        self.compass = rays_to_the_edge(self.rows, self.columns)
        self.squares = range(self.rows * self.columns)
        self.lines: dict[int, list[int]] = {}
        """The four lengths of the number on each numbered square."""
        self.owners: dict[int, int] = {}
        """For each square that is taken, its number's square."""

    def puzzle(self) -> FourWinds:
        clues = tuple(sum(self.lines[square]) if square in self.lines else None for square in self.squares)
        return FourWinds(self.rows, self.columns, clues)

    def entries(self) -> Entries:
        return tuple(length for square in sorted(self.lines) for length in self.lines[square])

    def relaid_around(self, square: int, random: Random) -> "Answer":
        return self.without(self.numbers_around(square, random)).fill(random)

    def numbers_around(self, square: int, random: Random) -> set[int]:
        return {self.owners[each] for each in [square, *random.sample(self._neighbours(square), 2)]}

    def without(self, gone: set[int]) -> "Answer":
        rest = Answer(self.rows, self.columns, self.kept)
        rest.lines = {number: lengths.copy() for number, lengths in self.lines.items() if number not in gone}
        rest.owners = {square: number for square, number in self.owners.items() if number not in gone}
        return rest

    def fill(self, random: Random) -> "Answer":
        bare = [square for square in self.squares if square not in self.owners]
        while bare:
            site = max((random.choice(bare) for _ in range(SITES_TRIED)), key=self._promise)
            room = [self._room(ray) for ray in self.compass[site]]
            if sum(room) > 2 or not self._stretch_to(site, random):
                self._place(site, room, random)
            bare = [square for square in bare if square not in self.owners]
        return self

    def add_number(self, square: int) -> None:
        self.lines[square], self.owners[square] = [0, 0, 0, 0], square

    def spend(self, number: int, count: int, random: Random) -> bool:
        """Gives a number with no lines random ones that cover so many squares, if it has the room."""
        room = [wind for wind, ray in enumerate(self.compass[number]) for _ in range(self._room(ray))]
        if len(room) < count:
            return False
        for wind in random.sample(room, count):
            self.draw(number, wind, self.lines[number][wind] + 1)
        return True

    def _neighbours(self, square: int) -> list[int]:
        return [ray[0] for ray in self.compass[square] if ray]

    def _room(self, ray: Ray) -> int:
        for length, square in enumerate(ray):
            if square in self.owners:
                return length
        return len(ray)

    def _promise(self, site: int) -> int:
        """A good site for a number can turn a corner, and has no number beside it."""
        open_axes, beside = set(), 0
        for wind, ray in enumerate(self.compass[site]):
            if ray and ray[0] not in self.owners:
                open_axes.add(wind % 2)
            elif ray and ray[0] in self.lines:
                beside += 1
        return 2 * (len(open_axes) == 2) - beside

    def _place(self, site: int, room: list[int], random: Random) -> None:
        self.add_number(site)
        longest = self.size // 2 + 1
        for wind, most in enumerate(room):
            if most and (sum(room) <= 3 or random.random() > LINE_LEFT_OUT):
                self.draw(site, wind, min(most, random.randint(1, longest) + (most <= 2)))

    def _stretch_to(self, square: int, random: Random) -> bool:
        """Covers a cramped square with a line that points at it, if there is one."""
        for towards in random.sample(range(4), 4):
            ray, wind = self.compass[square][towards], (towards + 2) % 4
            gap = self._room(ray)
            if gap < len(ray) and (number := self.owners[ray[gap]]) in ray and number not in self.kept:
                self.draw(number, wind, ray.index(number) + 1)
                return True
        return False

    def draw(self, number: int, wind: int, length: int) -> None:
        self.lines[number][wind] = length
        self.owners.update(dict.fromkeys(self.compass[number][wind][:length], number))
