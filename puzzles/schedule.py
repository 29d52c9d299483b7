"""Which puzzle each date has. Unique constraints settle every race, so any number of processes may assign at once."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Min, QuerySet
from django.utils import timezone

from puzzles.kinds.registry import KINDS
from puzzles.models import Bank, Daily, StoredPuzzle
from puzzles.starter import originals

DAYS_AHEAD = 60
EPOCH = date(1970, 1, 1)
ROTATION = "4x4"
"""The series that goes round the originals; each of the others is a kind's, and is stored."""

_FIRST_ZONE = timedelta(hours=14)
_LAST_ZONE = timedelta(hours=-12)


@dataclass(frozen=True)
class Series:
    slug: str
    name: str


SERIES = {ROTATION: Series(ROTATION, "Daily 4×4")} | {
    kind.slug: Series(kind.slug, f"Daily {kind.name}") for kind in KINDS.values()
}


def latest_begun_day() -> date:
    return (timezone.now() + _FIRST_ZONE).date()


def has_begun(day: date) -> bool:
    """Anywhere on Earth."""
    return day <= latest_begun_day()


def first_day(series: str) -> date:
    """The earliest date that was still somebody's today when the series' banks were made."""
    if series == ROTATION:
        return EPOCH
    opened = Bank.objects.filter(kind=series, purpose=Bank.Purpose.DAILY).aggregate(at=Min("created_at"))["at"]
    return ((opened or timezone.now()) + _LAST_ZONE).date()


def daily_code(series: str, day: date) -> str | None:
    if not has_begun(day):
        return None
    if series == ROTATION:
        return originals()[(day - EPOCH).days % len(originals())] if day >= EPOCH else None
    code = Daily.objects.filter(series=series, day=day).values_list("puzzle__code", flat=True).first()
    if code is None and day >= first_day(series) and (daily := _assign(series, day)):
        return daily.puzzle.code
    return code


def fill_schedule(days_ahead: int = DAYS_AHEAD) -> None:
    start = (timezone.now() + _LAST_ZONE).date()
    last = latest_begun_day() + timedelta(days_ahead)
    for series in KINDS:
        taken = set(Daily.objects.filter(series=series, day__gte=start).values_list("day", flat=True))
        for offset in range((last - start).days + 1):
            if (day := start + timedelta(offset)) not in taken:
                _assign(series, day)


def preset_for(series: str, day: date) -> str:
    return KINDS[series].week[day.weekday()]


def unused(series: str) -> QuerySet[StoredPuzzle]:
    """Published puzzles of the series' kind that have never been a daily."""
    return StoredPuzzle.objects.filter(bank__kind=series, status=StoredPuzzle.Status.PUBLISHED, daily=None)


def _assign(series: str, day: date) -> Daily | None:
    while (puzzle := _next_puzzle(series, day)) is not None:
        Daily.objects.bulk_create([Daily(series=series, day=day, puzzle=puzzle)], ignore_conflicts=True)
        # With no row for the date, another date took the puzzle first.
        if daily := Daily.objects.filter(series=series, day=day).first():
            return daily
    return Daily.objects.filter(series=series, day=day).first()


def _next_puzzle(series: str, day: date) -> StoredPuzzle | None:
    """A day borrows only once it has begun: until then its own bank may yet be filled."""
    puzzles = unused(series).order_by("fingerprint")
    preset = preset_for(series, day)
    own = puzzles.filter(bank__purpose=Bank.Purpose.DAILY, bank__preset=preset).first()
    if own or not has_begun(day):
        return own
    ordinary = puzzles.filter(bank__purpose=Bank.Purpose.ORDINARY)
    return ordinary.filter(bank__preset=preset).first() or ordinary.first()
