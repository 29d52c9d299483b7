from datetime import date, timedelta
from typing import Any
from urllib.parse import quote

from django import template
from django.utils import timezone

from puzzles.banks.schedule import SERIES
from puzzles.banks.stock import take_stock
from puzzles.feedback.activity import days_of_play, tallies_of
from puzzles.feedback.outliers import find_outliers
from puzzles.kinds.drawing import Picture
from puzzles.kinds.registry import decode, kind_of
from puzzles.kinds.terms import Unreadable
from puzzles.models import Bank, Daily, Job, Report, WorkerHeartbeat
from puzzles.wording import clock_time

register = template.Library()
LATELY = timedelta(days=7)


@register.simple_tag
def worker_is_running() -> bool:
    return WorkerHeartbeat.is_recent()


@register.simple_tag
def desk_summary() -> dict[str, Any]:
    stocks = take_stock()
    since = timezone.now() - LATELY
    borrowed = Daily.objects.filter(day__gte=since.date()).exclude(puzzle__bank__purpose=Bank.Purpose.DAILY)
    return {
        "ready": sum(stock.ready for stock in stocks),
        "short": sum(stock.shortfall > 0 for stock in stocks),
        "in_review": sum(stock.in_review for stock in stocks),
        "faulty": sum(stock.faulty for stock in stocks),
        "reports": Report.objects.filter(closed_at=None).count(),
        "failed_jobs": Job.objects.filter(status=Job.Status.FAILED, ended_at__gte=since).count(),
        "outliers": find_outliers(),
        "borrowed": [(SERIES[daily.series], daily.day) for daily in borrowed.order_by("day")],
        "jobs": Job.objects.select_related("bank").order_by("-pk")[:6],
        "days": days_of_play()[: LATELY.days],
    }


@register.inclusion_tag("admin/desk/days.html")
def play_by_day(days: list[date]) -> dict[str, Any]:
    tallies = tallies_of(list(days))
    return {
        "tallies": tallies,
        "most_solves": max(1, *(tally.solves for tally in tallies)),
        "most_members": max(1, *(tally.active_members for tally in tallies)),
    }


@register.filter
def board(code: str) -> Picture | None:
    try:
        puzzle = decode(code)
    except Unreadable:
        return None
    return kind_of(puzzle).picture(puzzle)


@register.filter
def play_url(code: str) -> str:
    # By its public address, since the catalogue knows nothing of the app that serves it.
    return f"/p/{quote(code, safe='')}/"


@register.filter
def seconds_as_clock(seconds: float | None) -> str:
    return clock_time(int(1000 * seconds)) if isinstance(seconds, int | float) else "-"
