"""The pages that anyone may open: the list of sets, a set, and its boards."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from play.boards.board import Board, free_board
from play.guards.refusals import Refusal
from play.models import PuzzleSet
from play.sets.editing import own_sets
from play.sets.files import write_list
from play.sets.finding import featured_sets, find_set, require_sets
from play.sets.forms import ReportForm, TicketForm
from play.sets.ready_made import ready_made_sets
from play.sets.rows import rows_of


@dataclass(frozen=True)
class SetBoard(Board):
    """The ordinary game of its code. It tells the browser which set to name in the report of a finish."""

    set_key: str = ""

    @property
    def data(self) -> dict[str, Any]:
        return super().data | {"set": self.set_key}


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    require_sets()
    own = own_sets(request.user.pk) if request.user.pk else []
    context = {"own": own, "ready_made": ready_made_sets().values(), "featured": featured_sets()}
    return render(request, "sets/index.html", context)


@require_safe
@never_cache
def show(request: HttpRequest, key: str) -> HttpResponse:
    found = find_set(key)
    is_owner = bool(found.pk) and found.owner_id == request.user.pk
    context = {"set": found, "rows": rows_of(found, with_tallies=is_owner), "is_owner": is_owner}
    return render(request, "sets/set.html", context | {"copy_form": TicketForm(), "report_form": ReportForm()})


# The same for everyone, but not cached for a minute as other boards are: an edit must show at once.
@require_safe
@cache_control(no_cache=True)
def board(request: HttpRequest, key: str, code: str) -> HttpResponse:
    require_sets()
    try:
        found, free = find_set(key), free_board(code)
    except Refusal:
        # The game outlives its set, and the puzzle's own page gives the verdict on a code that is no game.
        return redirect("puzzle", code)
    context = {"set": found, "board": free, "onward": {"url": found.get_absolute_url(), "label": "Back to the set"}}
    if code in found.codes:
        number = found.codes.index(code) + 1
        context |= {"board": SetBoard(**vars(free), set_key=key), "number": number, "item": found.items[number - 1]}
        if following := found.codes[number:]:
            context["onward"] = {"url": reverse("set-board", args=[key, following[0]]), "label": "Next"}
    return render(request, "sets/board.html", context)


@require_safe
@never_cache
def download(request: HttpRequest, key: str) -> HttpResponse:
    """An owner can still fetch a set that was taken down."""
    require_sets()
    own: PuzzleSet | None = own_sets(request.user.pk).filter(key=key).first() if request.user.pk else None
    found = own or find_set(key)
    name = f"{slugify(found.title, allow_unicode=True)[:60] or 'set'}.txt"
    headers = {"Content-Disposition": content_disposition_header(True, name) or "", "X-Robots-Tag": "noindex"}
    return HttpResponse(write_list(found), content_type="text/plain; charset=utf-8", headers=headers)
