"""A set as a whole: making, copying, describing and deleting it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.guards.rate_limits import rate_limit
from play.models import PuzzleSet
from play.sets.access import for_members, go_to, member_id
from play.sets.editing import create_set, editing, own_set
from play.sets.finding import find_set
from play.sets.forms import DetailsForm, LevelForm, ListForm, NewSetForm, TicketForm
from play.sets.ready_made import ready_made_sets
from play.sets.rows import rows_of


@require_http_methods(["GET", "POST"])
@for_members
def new(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _create(request)
    return render(request, "sets/new.html", {"form": NewSetForm()})


@rate_limit(per_minute=240)
def _create(request: HttpRequest) -> HttpResponse:
    made = create_set(member_id(request), **NewSetForm(request.POST).checked())
    return go_to(request, reverse("set-edit", args=[made.key]))


@require_POST
@for_members
@rate_limit(per_minute=240)
def copy(request: HttpRequest, key: str) -> HttpResponse:
    original = find_set(key)
    fields = {name: getattr(original, name) for name in ("title", "byline", "description", "items")}
    made = create_set(member_id(request), TicketForm(request.POST).checked()["ticket"], **fields)
    return go_to(request, reverse("set-edit", args=[made.key]))


@require_safe
@for_members
def edit(request: HttpRequest, key: str) -> HttpResponse:
    found = own_set(member_id(request), key)
    forms = {"details": DetailsForm.of(found), "level_form": LevelForm(), "list_form": ListForm()}
    return render(request, "sets/edit.html", {"set": found, "rows": rows_of(found, with_tallies=True), **forms})


@require_POST
@for_members
@rate_limit(per_minute=1200)
def describe(request: HttpRequest, key: str) -> HttpResponse:
    form = DetailsForm(request.POST)
    with editing(member_id(request), key) as found:
        clashes = form.clashes(found)
        for name, text in form.changes().items():
            if name not in clashes:
                setattr(found, name, text)
    # It is drawn from what is stored now, so sending it once more replaces the other tab's text.
    data = {name: getattr(found, name) for name in form.fields}
    data |= {form[name].html_initial_name: text for name, text in data.items()}
    details = DetailsForm(data | {name: form.cleaned_data[name] for name in clashes})
    return render(request, "sets/edit.html#described", {"set": found, "details": details, "clashes": clashes})


@require_POST
@for_members
def delete(request: HttpRequest, key: str) -> HttpResponse:
    # A set that has already gone is as its owner wants it.
    if PuzzleSet.objects.filter(key=key).exists() or key in ready_made_sets():
        own_set(member_id(request), key).delete()
    return go_to(request, reverse("sets"))
