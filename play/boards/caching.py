"""Keeps pages that are the same for everyone, compressed and ready to send, in this process.

Nothing outlives its minute. Days begin on the hour, so no daily is late, and a curator's change shows within a minute.
"""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response, set_response_etag

from play.guards.rate_limits import this_minute

View = TypeVar("View", bound=Callable[..., HttpResponse])
Handler = Callable[[HttpRequest], HttpResponseBase]

MOST_BYTES = 8_000_000
LONGEST_ADDRESS = 2000
# A browser asks each time, so that the load after a deploy is wholly new. Its ETag spares it the body.
SHARED = "public, no-cache"


@dataclass(frozen=True)
class Page:
    content: bytes
    headers: dict[str, str]


class Pages:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.clear()

    def clear(self) -> None:
        self._pages: dict[Hashable, Page] = {}
        self._bytes = 0

    def get(self, key: Hashable) -> Page | None:
        return self._pages.get(key)

    def keep(self, key: Hashable, page: Page) -> None:
        """The oldest make room. Keys hold their minute, so those are the ones that nobody can ask for."""
        with self._lock:
            if self._pages.setdefault(key, page) is page:
                self._bytes += len(page.content)
            while self._bytes > MOST_BYTES:
                self._bytes -= len(self._pages.pop(next(iter(self._pages))).content)


pages = Pages()


def same_for_everyone(view: View) -> View:
    @wraps(view)
    def shared(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = view(request, *args, **kwargs)
        if response.status_code == 200:
            response["Cache-Control"] = SHARED
            set_response_etag(response)
        return response

    return cast(View, shared)


def serve_kept_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method != "GET" or settings.DEBUG:
            return get_response(request)
        query, encodings = request.META.get("QUERY_STRING", ""), request.META.get("HTTP_ACCEPT_ENCODING", "")
        key = (this_minute(), request.get_host(), request.path, query, encodings)
        if page := pages.get(key):
            response = HttpResponse(page.content, headers=page.headers)
        else:
            made = get_response(request)
            if not (isinstance(made, HttpResponse) and _is_shared(made)):
                return made
            response = made
            if len(request.path) + len(query) + len(encodings) <= LONGEST_ADDRESS:
                pages.keep(key, Page(response.content, dict(response.headers)))
        return get_conditional_response(request, response.get("ETag"), response=response) or response

    return middleware


def _is_shared(response: HttpResponse) -> bool:
    """A template that came to read the session would show in the last two, and must not be kept."""
    return response.get("Cache-Control") == SHARED and not response.cookies and "Cookie" not in response.get("Vary", "")
