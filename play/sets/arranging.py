"""The editor's requests that change a set's puzzles. Each answers with the list as it now is."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from play.sets.access import for_members, member_id
from play.sets.admission import admit
from play.sets.editing import add, editing, index_of, move_past, move_to, own_set
from play.sets.files import read_lists
from play.sets.forms import LevelForm, ListForm, PuzzleForm
from play.sets.levels import add_from_level
from play.sets.pasting import add_listed
from play.sets.rows import rows_of


def _answer(request: HttpRequest, key: str, template: str, **context: Any) -> HttpResponse:
    found = own_set(member_id(request), key)
    return render(request, template, {"set": found, "rows": rows_of(found, with_tallies=True), **context})


@require_POST
@for_members
@rate_limit(per_minute=600)
def from_level(request: HttpRequest, key: str) -> HttpResponse:
    form = LevelForm(request.POST)
    level, count, ticket = (form.checked()[name] for name in ("level", "count", "ticket"))
    added = add_from_level(member_id(request), key, form.chosen_level(), count, ticket, SystemRandom())
    fresh = LevelForm(initial={"level": level, "count": count})
    return _answer(request, key, "sets/adding.html#dealt", level_form=fresh, added=added, asked=count)


@require_POST
@for_members
@rate_limit(per_minute=240)
def from_text(request: HttpRequest, key: str) -> HttpResponse:
    found = own_set(member_id(request), key)
    sent = ListForm(request.POST, request.FILES).checked()
    listed, start = read_lists(sent["puzzles"], sent["file"]), sent["start"] or 0
    if not listed:
        raise Refusal("Paste some puzzles first, or choose a file.")
    verdicts = add_listed(found, listed[start:])
    done = start + len(verdicts)
    counts = {"added": sum(each.is_added for each in verdicts), "refused": sum(bool(each.fault) for each in verdicts)}
    context = {"verdicts": verdicts, "start": start, "done": done, "left": len(listed[done:]), **counts}
    return _answer(request, key, "sets/adding.html#verdicts", **context)


@require_http_methods(["GET", "POST"])
@for_members
def puzzle(request: HttpRequest, key: str, code: str) -> HttpResponse:
    if request.method == "POST":
        return _change(request, key, code)
    found = own_set(member_id(request), key)
    index = index_of(found, code)
    form = PuzzleForm(initial={"title": found.items[index]["title"], "position": index + 1}, auto_id="puzzle-%s")
    return render(request, "sets/puzzles.html#form", {"set": found, "code": code, "form": form})


@rate_limit(per_minute=1200)
def _change(request: HttpRequest, key: str, code: str) -> HttpResponse:
    with editing(member_id(request), key) as found:
        changes = PuzzleForm(request.POST).changes()
        item = found.items[index_of(found, code)]
        item["title"] = changes.get("title", item["title"])
        if "position" in changes:
            move_to(found, code, changes["position"] - 1)
    return _answer(request, key, "sets/puzzles.html#changed", changed=code)


@require_POST
@for_members
@rate_limit(per_minute=2400)
def move(request: HttpRequest, key: str, code: str) -> HttpResponse:
    """`before` or `after` names the neighbour that the page showed."""
    up = "before" in request.POST
    with editing(member_id(request), key) as found:
        is_moved = move_past(found, code, request.POST.get("before" if up else "after", ""), up=up)
    position = index_of(found, code) + 1 if is_moved else None
    return _answer(request, key, "sets/puzzles.html#changed", position=position, is_stale=not is_moved)


@require_POST
@for_members
@rate_limit(per_minute=2400)
def remove(request: HttpRequest, key: str, code: str) -> HttpResponse:
    with editing(member_id(request), key) as found:
        index = index_of(found, code) if code in found.codes else None
        removed = None if index is None else {**found.items.pop(index), "position": index + 1}
    return _answer(request, key, "sets/puzzles.html#changed", removed=removed, is_stale=not removed)


@require_POST
@for_members
@rate_limit(per_minute=1200)
def restore(request: HttpRequest, key: str, code: str) -> HttpResponse:
    """Undoes a removal. The page says what was removed, so it is checked like any new puzzle."""
    own_set(member_id(request), key)
    sent = PuzzleForm(request.POST).checked()
    admit(code)
    with editing(member_id(request), key) as found:
        if add(found, {"code": code, "title": sent["title"]}):
            move_to(found, code, sent["position"] - 1)
    return _answer(request, key, "sets/puzzles.html#changed", changed=code)
