"""Everything on the stats page, from a guest's solves or a member's alike."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from accounts.stats.activity import HalfYear, last_year
from accounts.stats.times import Times
from play.models import Result
from play.results import Solve
from play.streaks import Streak, streak_of
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.schedule import ROTATION, SERIES

ORIGINALS = f"{SERIES[ROTATION].name} and practice"


@dataclass(frozen=True)
class KindStats:
    kind: Kind[Any]
    levels: list[Times]
    others: int
    """Solves of puzzles from elsewhere, whose sizes and levels are too mixed to time."""


@dataclass(frozen=True)
class Stats:
    solves: int
    assisted: int
    played: int
    streak: Streak
    year: list[HalfYear]
    kinds: list[KindStats]


def solves_of(user_id: int) -> list[Solve]:
    """Rows with a Solve's fields, which are several times quicker to make."""
    rows: Any = Result.objects.filter(user_id=user_id).values_list(*Solve.model_fields, named=True)
    return list(rows)


def summarise(solves: Sequence[Solve], today: date) -> Stats:
    by_kind = defaultdict(list)
    for solve in sorted(solves, key=lambda solve: (solve.finished_at, solve.clock)):
        by_kind[solve.kind].append(solve)
    return Stats(
        solves=len(solves),
        assisted=sum(solve.assisted for solve in solves),
        played=sum(solve.clock for solve in solves),
        streak=streak_of(((solve.context, solve.started_on) for solve in solves), today),
        year=last_year(Counter(solve.finished_on for solve in solves), today),
        kinds=[_kind_stats(kind, by_kind[slug]) for slug, kind in KINDS.items() if slug in by_kind],
    )


def _kind_stats(kind: Kind[Any], solves: list[Solve]) -> KindStats:
    by_level = defaultdict(list)
    for solve in solves:
        by_level[_level_of(kind, solve)].append(solve)
    labels = [ORIGINALS, *(preset.label for preset in kind.presets.values())]
    return KindStats(kind, [Times(label, by_level[label]) for label in labels if by_level[label]], len(by_level[""]))


def _level_of(kind: Kind[Any], solve: Solve) -> str:
    if solve.context.startswith(("practice", f"daily:{ROTATION}:")):
        return ORIGINALS
    return kind.presets[solve.preset].label if solve.preset in kind.presets else ""
