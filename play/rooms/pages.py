"""What all the pages of rooms share."""

from functools import wraps
from typing import Any, cast

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers

from play.guards.rate_limits import View
from play.guards.refusals import Refusal
from play.models import Room
from play.models.rooms import RoomPuzzle


def room_view(view: View) -> View:
    """Private, unlisted, and there only if the operator allows rooms."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if settings.ROOMS_OFF:
            raise Refusal("This site has no rooms.", status=404)
        response = view(request, *args, **kwargs)
        add_never_cache_headers(response)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return cast(View, guarded)


def puzzle_numbered(room: Room, number: int) -> RoomPuzzle:
    if not 1 <= number <= len(room.puzzles):
        raise Http404
    return room.puzzles[number - 1]
