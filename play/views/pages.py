from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from play.boards import daily_board
from play.pagecache import same_for_everyone
from puzzles.kinds.kind import Kind
from puzzles.schedule import SERIES, has_begun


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
    return render(request, "play/home.html", {"day": day, "dailies": dailies})


@require_safe
@same_for_everyone
def choose(request: HttpRequest, kind: Kind[Any]) -> HttpResponse:
    return render(request, f"kinds/{kind.slug}/choose.html", {"kind": kind})


@require_safe
@same_for_everyone
def how_to_play(request: HttpRequest, kind: Kind[Any]) -> HttpResponse:
    return render(request, f"kinds/{kind.slug}/how_to_play.html", {"kind": kind})


@require_safe
@never_cache
@ensure_csrf_cookie
def csrf(request: HttpRequest) -> HttpResponse:
    return HttpResponse(status=204)
