"""The pages of someone who joins a room."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.boards.board import free_board
from play.guards.rate_limits import meter, too_many
from play.guards.refusals import Refusal
from play.guards.untrusted import parse_document, read_body, read_document
from play.models import Participant, Room
from play.models.rooms import owner_name
from play.rooms import tokens
from play.rooms.exchange import RoomExchange, answer, news_for
from play.rooms.joining import admit, check_admits, find_room, read_room_code
from play.rooms.pages import puzzle_numbered, room_view
from play.saves.saving import LARGEST_EXCHANGE, OwnersRequest, exchanges_in

EXCHANGES_A_MINUTE = 300


@room_view
@require_http_methods(["GET", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "rooms/join.html")
    try:
        code = read_room_code(request.POST.get("code", ""))
    except Refusal as refusal:
        return _join_page(request, request.POST.get("code", "")[:20], refusal)
    # Only the room's own address is sent the cookie of someone who has joined before. The form cannot be posted on to
    # it with a 307, since WebKit's second post fails the CSRF check.
    return redirect(reverse("join-room", args=[code], query={"joining": 1}))


@tokens.charged_to_participant
@room_view
@require_http_methods(["GET", "POST"])
def room(request: HttpRequest, code: str) -> HttpResponse:
    """The room's link. It lists the puzzles to someone who has joined, and lets anyone else join."""
    try:
        if code != (proper := read_room_code(code)):
            return redirect("join-room", proper)
        if person := _returning(request):
            return redirect("join-room", code) if _pressed_join(request) else _puzzles_page(request, person)
        found = find_room(request, code)
        if not _pressed_join(request):
            check_admits(found)
            return render(request, "rooms/join.html", {"room": found})
        response = redirect("join-room", code)
        tokens.give_token(response, admit(found))
    except Refusal as refusal:
        return _join_page(request, code[:20], refusal)
    return response


def _pressed_join(request: HttpRequest) -> bool:
    """The bare link joins nobody, so that a chat's preview of it takes no place in the room."""
    return request.method == "POST" or "joining" in request.GET


def _returning(request: HttpRequest) -> Participant | None:
    """Someone whose place is gone is told so. If they press Join, they join as anyone would."""
    token = tokens.read_token(request)
    try:
        return tokens.find_participant(token) if token else None
    except tokens.Gone:
        if not _pressed_join(request):
            raise
        return None


def _join_page(request: HttpRequest, code: str, refusal: Refusal) -> HttpResponse:
    token = tokens.read_token(request) if isinstance(refusal, tokens.Gone) else None
    context = {"code": code, "refusal": refusal, "former_owner": token and owner_name(token.key)}
    return render(request, "rooms/join.html", context, status=refusal.status)


def _puzzles_page(request: HttpRequest, person: Participant) -> HttpResponse:
    tokens.refuse_withdrawn(person.room)
    return render(request, "rooms/puzzles.html", _place(person))


def _place(person: Participant, number: int = 0) -> dict[str, object]:
    room: Room = person.room
    place = {
        "path": reverse("join-room", args=[room.code]),
        "codes": [puzzle["code"] for puzzle in room.puzzles],
        "puzzleNumber": number,
        "news": news_for(person),
    }
    return {"person": person, "room": room, "place": place, "apart": True}


@tokens.charged_to_participant
@room_view
@require_safe
def board(request: HttpRequest, code: str, number: int) -> HttpResponse:
    try:
        person = _returning(request)
    except tokens.Gone:
        person = None
    if person is None or person.room.closed_at:
        return redirect("join-room", code)
    tokens.refuse_withdrawn(person.room)
    puzzle = puzzle_numbered(person.room, number)
    onward = {"url": reverse("join-room", args=[code]), "label": "All the puzzles"}
    context = {"board": free_board(puzzle["code"]), "puzzle": puzzle, "number": number, "onward": onward}
    return render(request, "rooms/board.html", context | _place(person, number))


@tokens.charged_to_participant
@room_view
@require_POST
def sync(request: HttpRequest, code: str) -> HttpResponse:
    body = read_body(request, LARGEST_EXCHANGE)
    sent = parse_document(body, RoomExchange)
    person = tokens.participant_named(request, sent.owner)
    if meter.add(("room", person.pk), exchanges_in(body)) > EXCHANGES_A_MINUTE:
        return too_many(request, "this browser")
    return JsonResponse(answer(person, sent))


@tokens.charged_to_participant
@room_view
@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    """Their work stays on the host's page. Someone who did none gives up their place altogether."""
    person = tokens.participant_named(request, read_document(request, OwnersRequest, 1000).owner)
    if person.games.exclude(lines=0).exists():
        Participant.objects.filter(pk=person.pk).update(has_left=True)
    else:
        person.delete()
    response = HttpResponse(status=204)
    tokens.drop_token(response, code)
    return response
