"""Who in a room a request is from. A signed cookie says so, and is sent only to that room's addresses."""

from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from play.guards.rate_limits import View, charged_to
from play.guards.refusals import Refusal
from play.models import Participant, Room
from play.rooms.opening import why_withdrawn

COOKIE = "orderfern_room"
COOKIE_SECONDS = 365 * 24 * 60 * 60
LEFT = "You have left this room."


class Token(NamedTuple):
    """It names the room and the host too, so that their people can be told what became of them."""

    code: str
    key: str
    host_id: int


class Gone(Refusal):
    """The person's place in the room is no more."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, status=410)


def give_token(response: HttpResponse, person: Participant) -> None:
    room = person.room
    value = signing.dumps(Token(room.code, person.key.hex, room.host_id), salt=COOKIE)
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        COOKIE, value, COOKIE_SECONDS, path=_path(room.code), secure=secure, httponly=True, samesite="Lax"
    )


def drop_token(response: HttpResponse, code: str) -> None:
    response.delete_cookie(COOKIE, path=_path(code), samesite="Lax")


def _path(code: str) -> str:
    return reverse("join-room", args=[code])


def read_token(request: HttpRequest) -> Token | None:
    try:
        token = Token(*signing.loads(request.COOKIES.get(COOKIE, ""), salt=COOKIE))
    except signing.BadSignature:
        return None
    return token if request.path.startswith(_path(token.code)) else None


def charged_to_participant(view: View) -> View:
    return charged_to(read_token, "this browser")(view)


def find_participant(token: Token) -> Participant:
    """Raises Gone, with what happened."""
    person = Participant.objects.select_related("room__host", "room__source").filter(key=token.key).first()
    if person is None:
        if Room.objects.filter(code=token.code).exists():
            raise Gone("You are no longer in this room. The host has removed you.")
        if not get_user_model().objects.filter(pk=token.host_id).exists():
            raise Gone("This room is gone, because its host’s account was deleted.")
        raise Gone("This room is gone. Its host deleted it, or it had no move for 30 days.")
    if person.has_left:
        raise Gone(LEFT)
    return person


def participant_named(request: HttpRequest, owner: str) -> Participant:
    """A request says whose it is, because the next person may have joined since its page loaded."""
    token = read_token(request)
    person = token and find_participant(token)
    if not person or person.owner != owner:
        raise Gone(LEFT)
    refuse_withdrawn(person.room)
    return person


def refuse_withdrawn(room: Room) -> None:
    # Not Gone, on which a browser erases its games: staff can undo this.
    if cause := why_withdrawn(room):
        raise Refusal(cause, status=423)
