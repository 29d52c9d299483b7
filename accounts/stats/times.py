"""One size and level's times, and where its chart draws them."""

from dataclasses import dataclass
from functools import cached_property
from statistics import median

from play.results import Solve

CHARTED = 30
# The trend sets the latest solves against as many before them.
FEWEST_COMPARED, MOST_COMPARED = 3, 10
# Inside the chart's 300 by 100, leaving room for its labels.
LEFT, RIGHT, TOP, BOTTOM = 54, 292, 10, 90


@dataclass(frozen=True)
class Trend:
    compared: int
    percent: int
    """How much less time the latest solves took; below zero if more."""

    @property
    def size(self) -> int:
        return abs(self.percent)


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    solve: Solve


class Times:
    def __init__(self, label: str, solves: list[Solve]) -> None:
        """Solves come oldest first."""
        self.label = label
        self.count = len(solves)
        unassisted = [solve for solve in solves if not solve.assisted]
        self.clocks = [solve.clock for solve in unassisted]
        self.assisted = [solve.clock for solve in solves if solve.assisted]
        self.charted = unassisted[-CHARTED:]
        self.best = min(self.clocks, default=None)
        self.median = median(self.clocks) if self.clocks else None
        self.assisted_median = median(self.assisted) if self.assisted else None
        self.fastest_charted = min(self.clocks[-CHARTED:], default=0)
        self.slowest_charted = max(self.clocks[-CHARTED:], default=0)

    @cached_property
    def trend(self) -> Trend | None:
        count = min(len(self.clocks) // 2, MOST_COMPARED)
        if count < FEWEST_COMPARED:
            return None
        before, lately = median(self.clocks[-2 * count : -count]), median(self.clocks[-count:])
        return Trend(count, round(100 * (before - lately) / before) if before else 0)

    @cached_property
    def dots(self) -> list[Dot]:
        if len(self.charted) < 2:
            return []
        step = (RIGHT - LEFT) / (len(self.charted) - 1)
        rise = (BOTTOM - TOP) / (self.slowest_charted - self.fastest_charted or 1)
        return [
            Dot(round(LEFT + index * step, 1), round(BOTTOM - (solve.clock - self.fastest_charted) * rise, 1), solve)
            for index, solve in enumerate(self.charted)
        ]
