from calendar import Calendar
from datetime import date, datetime, timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from play.boards.caching import same_for_everyone
from play.dailies.boards import daily_board, practice_board
from puzzles.banks.schedule import ROTATION, SERIES, Series, first_day, has_begun, latest_begun_day
from puzzles.kinds.registry import decode, kind_of
from puzzles.starter import originals


@require_safe
@same_for_everyone
def home(request: HttpRequest) -> HttpResponse:
    """`?day=` is for a player whose day does not turn with UTC's."""
    try:
        day = date.fromisoformat(request.GET["day"]) if "day" in request.GET else timezone.now().date()
    except ValueError:
        raise Http404 from None
    if not has_begun(day):
        raise Http404
    dailies = [(series, board) for series in SERIES.values() if (board := daily_board(series, day))]
    return render(request, "play/home.html", {"day": day, "dailies": dailies, "rotation": ROTATION})


@require_safe
@same_for_everyone
def daily(request: HttpRequest, series: Series = SERIES[ROTATION], day: date | None = None) -> HttpResponse:
    day = day or timezone.now().date()
    board = daily_board(series, day)
    if board is None:
        raise Http404
    return render(request, "play/daily.html", {"board": board, "series": series, "day": day, "rotation": ROTATION})


@require_safe
@same_for_everyone
def calendar(request: HttpRequest, series: Series) -> HttpResponse:
    first, last = first_day(series.slug), latest_begun_day()
    try:
        month = datetime.strptime(request.GET.get("month", f"{timezone.now():%Y-%m}"), "%Y-%m").date()
    except ValueError:
        raise Http404 from None
    if not first.replace(day=1) <= month <= last:
        raise Http404
    following = (month + timedelta(days=31)).replace(day=1)
    context = {
        "series": series,
        "tabs": [
            (each, max(month, first_day(each.slug)) if "month" in request.GET else None) for each in SERIES.values()
        ],
        "month": month,
        "weeks": Calendar().monthdatescalendar(month.year, month.month),
        "first": first,
        "last": last,
        "previous": month - timedelta(days=1) if first < month else None,
        "following": following if following <= last else None,
    }
    return render(request, "play/calendar.html", context)


@require_safe
@same_for_everyone
def practice(request: HttpRequest, code: str | None = None) -> HttpResponse:
    """The browser picks among the originals, since it knows the player's day and what they have played."""
    if code is None:
        context = {"originals": originals(), "kind": kind_of(decode(originals()[0]))}
        return render(request, "play/practice_start.html", context)
    if code not in originals():
        raise Http404
    return render(request, "play/practice.html", {"board": practice_board(code), "originals": originals()})
