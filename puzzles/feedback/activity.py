"""Solves and active members by day."""

from datetime import date, timedelta

from django.db.models import F, Min
from django.utils import timezone

from puzzles.models import DayTally


def count_solve(assisted: bool) -> None:
    _add(timezone.now().date(), solves=1, assisted=int(assisted))


def count_active_member(day: date) -> None:
    """The caller sees to it that a member is counted once a day."""
    _add(day, active_members=1)


def _add(day: date, **amounts: int) -> None:
    DayTally.objects.bulk_create([DayTally(day=day)], ignore_conflicts=True)
    DayTally.objects.filter(day=day).update(**{name: F(name) + amount for name, amount in amounts.items()})


def days_of_play() -> list[date]:
    """From today back to the first that was counted. Before that, an upgraded site's figures are unknown, not zero."""
    today = timezone.now().date()
    first = DayTally.objects.filter(day__lte=today).aggregate(day=Min("day"))["day"] or today
    return [today - timedelta(back) for back in range((today - first).days + 1)]


def tallies_of(days: list[date]) -> list[DayTally]:
    counted = DayTally.objects.in_bulk(days)
    return [counted.get(day) or DayTally(day=day) for day in days]
