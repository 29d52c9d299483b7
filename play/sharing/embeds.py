"""Boards for another site's page. framing.py lets them be framed."""

from datetime import date

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from play.boards.board import free_board
from play.boards.caching import same_for_everyone
from play.dailies.boards import daily_board
from play.guards.refusals import Refusal
from play.guards.untrusted import NoGame
from puzzles.banks.schedule import Series


@require_safe
@same_for_everyone
def puzzle(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return _embed(request, board=free_board(code))
    except NoGame as refusal:
        raise Refusal(str(refusal), status=422 if refusal.puzzle else 404) from None


@require_safe
@same_for_everyone
def daily(request: HttpRequest, series: Series, day: date | None = None) -> HttpResponse:
    day = day or timezone.now().date()
    board = daily_board(series, day)
    if board is None:
        raise Refusal("There is no daily for this day. It may not have come yet.", status=404)
    return _embed(request, board=board, series=series, day=day, page="play/daily.html")


def _embed(request: HttpRequest, **context: object) -> HttpResponse:
    onward = {"url": reverse("home"), "label": f"More puzzles on {settings.SITE_NAME}"}
    return render(request, "sharing/embed.html", context | {"apart": True, "onward": onward})
