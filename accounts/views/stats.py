from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.owners import member_named
from accounts.stats.summary import solves_of, summarise
from play.records import Words
from play.results import BrowserDocument, Context, Day, Items, Solve
from play.streaks import streak_of
from play.untrusted import read_document

# A browser's storage holds fewer results than this has room for.
LARGEST_QUESTION = 2_500_000


class StatsQuestion(BrowserDocument):
    """A member names the account; a guest sends the solves."""

    today: Day
    owner: Words | None = None
    solves: Items[Solve] = []


class StreakQuestion(BrowserDocument):
    today: Day
    dailies: Items[tuple[Context, Day]]


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/stats.html")


@require_POST
@never_cache
def summary(request: HttpRequest) -> HttpResponse:
    asked = read_document(request, StatsQuestion, LARGEST_QUESTION)
    solves = solves_of(member_named(request, asked.owner).id) if asked.owner else asked.solves
    return render(request, "accounts/summary.html", {"stats": summarise(solves, asked.today) if solves else None})


@require_POST
@never_cache
def streak(request: HttpRequest) -> HttpResponse:
    asked = read_document(request, StreakQuestion, LARGEST_QUESTION)
    days = streak_of(asked.dailies, asked.today).current
    return HttpResponse(f"{days}-day streak" if days else "", content_type="text/plain; charset=utf-8")
