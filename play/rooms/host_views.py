"""The pages of a room's host. Every lookup is scoped to the member who asks."""

from dataclasses import replace
from io import BytesIO
from typing import Any

import segno
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.db.models import Count
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.boards.explain import STEPS_AT_ONCE, explanation_of
from play.boards.frames import reasons, where_to_look
from play.guards.rate_limits import charged_to_member
from play.guards.refusals import Refusal
from play.guards.untrusted import proved, read_entries
from play.models import Participant, Room
from play.rooms import overview
from play.rooms.forms import NAME_TAKEN, ChangeForm, RenameForm
from play.rooms.joining import note_known
from play.rooms.opening import open_room, why_withdrawn
from play.rooms.pages import puzzle_numbered, room_view
from play.rooms.spreadsheet import write_csv
from play.sets.finding import find_set
from play.sharing.addresses import site_address
from puzzles.kinds.registry import kind_of


def _own_room(request: HttpRequest, code: str) -> Room:
    # A poll that followed the redirect to the sign-in page would put that page into the table.
    if not request.user.is_authenticated:
        raise Refusal("Your sign-in has ended. Please reload the page, and sign in again.", status=401)
    room = Room.objects.select_related("host", "source").filter(host=request.user, code=code).first()
    if room is None:
        raise Refusal("You have no room with this code. It may have been deleted.", status=404)
    return room


@charged_to_member
@room_view
@login_required
@require_safe
def rooms(request: HttpRequest) -> HttpResponse:
    own = Room.objects.filter(host_id=request.user.pk).select_related("source").annotate(count=Count("people"))
    return render(request, "rooms/list.html", {"rooms": own.order_by("-opened_at", "-pk")})


@charged_to_member
@room_view
@login_required
@require_http_methods(["GET", "POST"])
def open_on_set(request: HttpRequest, key: str) -> HttpResponse:
    """A guest who pressed the button comes back here from signing in, with a GET."""
    source = find_set(key)
    if request.method == "GET":
        return render(request, "rooms/open.html", {"set": source})
    return redirect(open_room(request.user, source))


@charged_to_member
@room_view
@login_required
@require_safe
def room(request: HttpRequest, code: str) -> HttpResponse:
    found = _own_room(request, code)
    note_known(request, found)
    return render(request, "rooms/host.html", _invitation(request, found) | _progress(found))


@charged_to_member
@room_view
@require_safe
def progress(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "rooms/progress.html", _progress(_own_room(request, code)))


def _progress(room: Room) -> dict[str, Any]:
    rows = overview.rows_of(room, list(room.people.all()))
    overview.name_techniques(rows)
    return {"room": room, "rows": rows, "points": overview.sticking_points(rows), "withdrawn": why_withdrawn(room)}


def _invitation(request: HttpRequest, room: Room) -> dict[str, Any]:
    site = site_address(request)
    link = site + reverse("join-room", args=[room.code])
    qr = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title="A QR code of the room’s link")
    return {"room": room, "link": link, "qr": SafeString(qr), "host_name": site.split("//")[1]}


@charged_to_member
@room_view
@login_required
@require_POST
def change(request: HttpRequest, code: str) -> HttpResponse:
    found, form = _own_room(request, code), ChangeForm(request.POST)
    if not form.is_valid():
        raise Refusal("That is not one of the choices of help.")
    chosen = form.cleaned_data
    fields = {name: chosen[name] for name in ("help", "locked") if chosen[name] not in ("", None)}
    if chosen["closed"] is not None:
        fields |= {"closed_at": timezone.now() if chosen["closed"] else None, "closed_with_set": False}
    Room.objects.filter(pk=found.pk).update(**fields)
    return redirect(found)


@charged_to_member
@room_view
@login_required
@require_POST
def delete(request: HttpRequest, code: str) -> HttpResponse:
    with transaction.atomic():
        found = _own_room(request, code)
        # A join or a save that came between Django's collecting of rows and its deleting them would fail both.
        list(Room.objects.select_for_update().filter(pk=found.pk))
        list(found.people.select_for_update())
        found.delete()
    return redirect("rooms")


@charged_to_member
@room_view
@login_required
@require_safe
def export(request: HttpRequest, code: str) -> HttpResponseBase:
    found = _own_room(request, code)
    rows = overview.rows_of(found, list(found.people.all()))
    name = f"room-{found.code}-{timezone.now():%Y-%m-%d}.csv"
    return FileResponse(BytesIO(write_csv(rows)), as_attachment=True, filename=name, content_type="text/csv")


@charged_to_member
@room_view
@require_http_methods(["GET", "POST"])
def person(request: HttpRequest, code: str, pk: int, number: int = 0) -> HttpResponse:
    """One person's board, with the forms that rename and remove them."""
    found = _own_room(request, code)
    someone = found.people.filter(pk=pk).first()
    if someone is None:
        if "HX-Request" in request.headers:
            raise Refusal("This person is no longer in the room.", status=404)
        return redirect(found)
    form = RenameForm(someone, request.POST if request.method == "POST" else None)
    if form.is_valid() and _rename(someone, form):
        return redirect(found)
    number = number or someone.puzzle_number or 1
    puzzle, solution = proved(puzzle_numbered(found, number)["code"])
    [row] = overview.rows_of(found, [someone])
    kind, cell = kind_of(puzzle), row.cells[number - 1]
    cell.technique = overview.technique_needed(cell)
    wrong = kind.mistakes(puzzle, solution, cell.entries)
    context = {
        "room": found,
        "row": row,
        "cell": cell,
        "form": form,
        "picture": kind.picture(puzzle, cell.entries),
        "described": " ".join(kind.describe(puzzle, cell.entries)) or "The board",
        "mistakes": [kind.describe_entry(puzzle, solution, slot, cell.entries[slot]) for slot in wrong],
    }
    return render(
        request, "rooms/person.html#board" if "HX-Request" in request.headers else "rooms/person.html", context
    )


def _rename(someone: Participant, form: RenameForm) -> bool:
    try:
        with transaction.atomic():
            Participant.objects.filter(pk=someone.pk).update(nickname=form.cleaned_data["nickname"])
    except IntegrityError:
        form.add_error("nickname", NAME_TAKEN)
    return not form.errors


@charged_to_member
@room_view
@login_required
@require_POST
def remove(request: HttpRequest, code: str, pk: int) -> HttpResponse:
    found = _own_room(request, code)
    with transaction.atomic():
        for someone in found.people.select_for_update().filter(pk=pk):
            someone.delete()
    return redirect(found)


@charged_to_member
@room_view
@require_safe
def projector(request: HttpRequest, code: str) -> HttpResponse:
    """It shows no name and nobody's progress."""
    found = _own_room(request, code)
    if "HX-Request" in request.headers:
        return render(request, "rooms/projector.html#count", {"room": found})
    return render(request, "rooms/projector.html", _invitation(request, found))


@charged_to_member
@room_view
@login_required
@require_safe
def step(request: HttpRequest, code: str, number: int, part: int = 1) -> HttpResponse:
    """The next step from the board in `?entries=`, for the projector."""
    found = _own_room(request, code)
    listed = puzzle_numbered(found, number)
    puzzle, solution = proved(listed["code"])
    kind, entries = kind_of(puzzle), read_entries(request, puzzle)
    has_a_step = not kind.is_solved(puzzle, entries) and not kind.mistakes(puzzle, solution, entries)
    explanation = explanation_of(listed["code"], entries) if has_a_step else None
    steps = explanation.steps[max(0, part - 1) * STEPS_AT_ONCE :] if explanation else ()
    if not (explanation and steps):
        raise Refusal("This board has no next step to show.")
    frames = reasons(puzzle, entries, replace(explanation, steps=steps[:STEPS_AT_ONCE]))
    context = {
        "room": found,
        "puzzle": listed,
        "number": number,
        "frames": frames if part > 1 else [where_to_look(puzzle, entries, explanation), *frames],
        "next_part": part + 1 if steps[STEPS_AT_ONCE:] else None,
    }
    return render(request, "rooms/step.html", context)
