"""From a code to a place in its room."""

import unicodedata

from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from play.guards.rate_limits import client_address, is_over_limit
from play.guards.refusals import Refusal
from play.models import Participant, Room
from play.models.rooms import CODE_LENGTH, CODE_LETTERS, MOST_PEOPLE
from play.rooms.nicknames import new_nickname
from play.rooms.opening import why_closed
from play.rooms.tokens import refuse_withdrawn

TRIES_BY_A_BROWSER = 10
TRIES_BY_AN_ADDRESS = 120
KNOWN_SECONDS = 60 * 60
NO_SUCH_ROOM = "No room has this code. Check it and try again."


def read_room_code(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]).upper()))
    if len(code) != CODE_LENGTH:
        raise Refusal("A code has six letters and digits, such as K7M4QX.")
    if not set(code) <= set(CODE_LETTERS):
        raise Refusal(NO_SUCH_ROOM, status=404)
    return code


def find_room(request: HttpRequest, code: str) -> Room:
    """Limits guessing, yet never turns a class away from a room that its host or a classmate has used at this address.

    A browser has a smaller allowance of its own, so that one pupil does not use up the school's.
    """
    if not cache.get(_known_key(request, code)):
        browser = salted_hmac("room-tries", request.COOKIES.get("csrftoken", "")).hexdigest()
        is_spent = "csrftoken" in request.COOKIES and is_over_limit(f"join:{browser}", TRIES_BY_A_BROWSER)
        if is_spent or is_over_limit(f"join:{client_address(request)}", TRIES_BY_AN_ADDRESS):
            raise Refusal("Too many codes have been tried. Please wait a minute, and try again.", status=429)
    room = Room.objects.filter(code=code).first()
    if room is None:
        raise Refusal(NO_SUCH_ROOM, status=404)
    note_known(request, room)
    refuse_withdrawn(room)
    return room


def note_known(request: HttpRequest, room: Room) -> None:
    cache.set(_known_key(request, room.code), True, KNOWN_SECONDS)


def _known_key(request: HttpRequest, code: str) -> str:
    return "known-room:" + salted_hmac("known-room", f"{client_address(request)} {code}").hexdigest()


def check_admits(room: Room) -> None:
    if cause := why_closed(room):
        raise Refusal(cause, status=403)
    if room.locked:
        raise Refusal("This room is locked. Ask the host to unlock it.", status=403)
    if room.people.count() >= MOST_PEOPLE:
        raise Refusal(f"This room is full. It holds up to {MOST_PEOPLE} people.", status=403)


@transaction.atomic
def admit(room: Room) -> Participant:
    """People take turns, so that no two get one nickname or the last place."""
    held = Room.objects.select_for_update(no_key=True).filter(pk=room.pk).first()
    if held is None:
        raise Refusal(NO_SUCH_ROOM, status=404)
    check_admits(held)
    return held.people.create(nickname=new_nickname(held.people.values_list("nickname", flat=True)))
