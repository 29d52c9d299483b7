"""Which puzzle each date has. Unique constraints settle every race, so any number of processes may assign at once."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.db import IntegrityError
from django.db.models import Min, Q, QuerySet
from django.utils import timezone

from puzzles.kinds.registry import KINDS
from puzzles.models import Bank, Daily, StoredPuzzle
from puzzles.models.puzzle import failed_its_audit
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


class CannotSwap(Exception):
    pass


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
    if code is None and day >= first_day(series):
        ordinary = _unused(series).filter(bank__purpose=Bank.Purpose.ORDINARY)
        for puzzles in (candidates(series, day), ordinary.filter(bank__preset=preset_for(series, day)), ordinary):
            if daily := _assign(series, day, puzzles):
                return daily.puzzle.code
    return code


def fill_schedule(days_ahead: int = DAYS_AHEAD) -> None:
    """From the dailies' own banks only: a day borrows no sooner than a player asks for it."""
    release_unfit()
    start = (timezone.now() + _LAST_ZONE).date()
    last = latest_begun_day() + timedelta(days_ahead)
    for series in KINDS:
        taken = set(Daily.objects.filter(series=series, day__gte=start).values_list("day", flat=True))
        for offset in range((last - start).days + 1):
            if (day := start + timedelta(offset)) not in taken:
                _assign(series, day, candidates(series, day))


def release_unfit() -> None:
    """A future day gives up a puzzle that is not published; a begun day, only one that failed its audit."""
    withdrawn = ~Q(puzzle__status=StoredPuzzle.Status.PUBLISHED) & Q(day__gt=latest_begun_day())
    Daily.objects.filter(withdrawn | failed_its_audit("puzzle__")).delete()


def upcoming_daily(puzzle: StoredPuzzle) -> Daily | None:
    """The day that has the puzzle, if that can still be changed."""
    return Daily.objects.filter(puzzle=puzzle, day__gt=latest_begun_day()).first()


def swap(series: str, day: date, puzzle: StoredPuzzle, by: Any) -> Daily:
    """Raises CannotSwap. The day's old puzzle goes back to its bank."""
    if has_begun(day):
        raise CannotSwap("This day has begun somewhere, so its puzzle is fixed.")
    if already := Daily.objects.filter(series=series, day=day, puzzle=puzzle).first():
        return already
    if not candidates(series, day).filter(pk=puzzle.pk).exists():
        raise CannotSwap(f"{puzzle} is not a published, unscheduled puzzle of this day’s bank.")
    try:
        return Daily.objects.update_or_create(series=series, day=day, defaults={"puzzle": puzzle, "chosen_by": by})[0]
    except IntegrityError:
        raise CannotSwap(f"{puzzle} has just been scheduled for another day.") from None


def preset_for(series: str, day: date) -> str:
    return KINDS[series].week[day.weekday()]


def candidates(series: str, day: date) -> QuerySet[StoredPuzzle]:
    return _unused(series).filter(bank__purpose=Bank.Purpose.DAILY, bank__preset=preset_for(series, day))


def _unused(series: str) -> QuerySet[StoredPuzzle]:
    puzzles = StoredPuzzle.objects.filter(bank__kind=series, status=StoredPuzzle.Status.PUBLISHED, daily=None)
    return puzzles.order_by("fingerprint")


def _assign(series: str, day: date, puzzles: QuerySet[StoredPuzzle]) -> Daily | None:
    dailies = Daily.objects.filter(series=series, day=day)
    # An insert that leaves the date empty lost its puzzle to another date.
    while (puzzle := puzzles.first()) and not dailies.exists():
        Daily.objects.bulk_create([Daily(series=series, day=day, puzzle=puzzle)], ignore_conflicts=True)
    return dailies.first()
