"""A streak is computed from results and never counted up, so no time zone, retry or second device can spoil it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from puzzles.schedule import SERIES


@dataclass(frozen=True)
class Streak:
    current: int
    best: int
    has_today: bool


def streak_of(solves: Iterable[tuple[str, date]], today: date) -> Streak:
    """From each solve's context and the player's day at its first move."""
    days = sorted({day.toordinal() for context, day in solves if _is_daily_of(context, day)})
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda pair: pair[1] - pair[0])]
    # Today's daily can still be played; and after a flight west, the last one solved can be tomorrow's.
    now = today.toordinal()
    current = [len(run) for run in runs if run[0] <= now + 1 and run[-1] >= now - 1]
    return Streak(max(current, default=0), max(map(len, runs), default=0), now in days)


def _is_daily_of(context: str, day: date) -> bool:
    place, _, rest = context.partition(":")
    series, _, dated = rest.partition(":")
    return place == "daily" and series in SERIES and dated == day.isoformat()
