"""The last year as a calendar of weeks. It comes in halves, which stand side by side or, on a phone, stacked."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

WEEKS = 26
CELL = 12
# The fewest solves for each shade.
SHADES = (1, 2, 4, 8)


@dataclass(frozen=True)
class Square:
    day: date
    solves: int
    x: int
    y: int

    @property
    def shade(self) -> int:
        return bisect_right(SHADES, self.solves)


@dataclass(frozen=True)
class HalfYear:
    squares: list[Square]

    @property
    def active(self) -> list[Square]:
        return [square for square in self.squares if square.solves]

    @property
    def month_starts(self) -> list[Square]:
        """Each month's first Monday, unless its name would run off the edge."""
        return [square for square in self.squares[: (WEEKS - 1) * 7 : 7] if square.day.day <= 7]


def last_year(solves: Mapping[date, int], today: date) -> list[HalfYear]:
    next_monday = today + timedelta(7 - today.weekday())
    return [_half_year(next_monday - timedelta(weeks=weeks), solves, today) for weeks in (2 * WEEKS, WEEKS)]


def _half_year(monday: date, solves: Mapping[date, int], today: date) -> HalfYear:
    days = ((monday + timedelta(index), *divmod(index, 7)) for index in range(WEEKS * 7))
    return HalfYear(
        [
            Square(day, solves.get(day, 0), week * CELL, weekday * CELL)
            for day, week, weekday in days
            if day <= today or day in solves
        ]
    )
