"""“Add to a set”, which every board fetches when it is asked for."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play.guards.rate_limits import rate_limit
from play.guards.untrusted import read_playable
from play.models.sets import MOST_PUZZLES, Item
from play.sets.access import for_members, member_id
from play.sets.admission import admit
from play.sets.editing import add, create_set, editing, own_sets
from play.sets.finding import require_sets
from play.sets.forms import NewSetForm, TargetForm


@require_safe
@never_cache
def choose(request: HttpRequest, code: str) -> HttpResponse:
    require_sets()
    read_playable(code)
    if not request.user.pk:
        return render(request, "sets/add.html#guest", {"back": _page_of(request) or reverse("puzzle", args=[code])})
    sets = own_sets(request.user.pk).filter(taken_down=False)
    context = {"code": code, "sets": sets, "most": MOST_PUZZLES, "form": NewSetForm(auto_id="new-set-%s")}
    return render(request, "sets/add.html#choice", context)


def _page_of(request: HttpRequest) -> str:
    """A daily is another game than its bare puzzle, so signing in leads back to the very page."""
    try:
        return urlsplit(request.headers.get("HX-Current-URL", "")).path
    except ValueError:
        return ""


@require_POST
@for_members
@rate_limit(per_minute=1200)
def add_puzzle(request: HttpRequest, code: str) -> HttpResponse:
    """To the set that `set` names, or else to a new one."""
    item: Item = {"code": admit(code).code, "title": ""}
    key = TargetForm(request.POST).checked()["set"]
    key = key or create_set(member_id(request), **NewSetForm(request.POST).checked()).key
    with editing(member_id(request), key) as found:
        add(found, item)
    return render(request, "sets/add.html#added", {"set": found, "number": found.codes.index(code) + 1})
