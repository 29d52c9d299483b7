"""Caches the pages that are the same for everyone, until the minute ends.

Days begin on the hour, so no daily is late. Django's own cache middleware would let browsers reuse a page unasked too.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_cache_key, learn_cache_key, set_response_etag

from play.guards.rate_limits import this_minute

View = TypeVar("View", bound=Callable[..., HttpResponse])
Handler = Callable[[HttpRequest], HttpResponse]

# A browser asks each time, so that the load after a deploy is wholly new. Its ETag spares it the body.
SHARED = "public, no-cache"


def same_for_everyone(view: View) -> View:
    @wraps(view)
    def shared(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = view(request, *args, **kwargs)
        if response.status_code == 200:
            response["Cache-Control"] = SHARED
            # Before gzip, which pads each copy differently.
            set_response_etag(response)
        return response

    return cast(View, shared)


def cache_shared_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "GET" or settings.DEBUG:
            return get_response(request)
        pages, minute = caches["pages"], str(this_minute())
        if (key := get_cache_key(request, minute, cache=pages)) and (page := pages.get(key)):
            return cast(HttpResponse, page)
        response = get_response(request)
        if response.get("Cache-Control") == SHARED and not response.cookies:
            # The key follows Vary, so a page that came to read the session would be cached for that session alone.
            pages.set(learn_cache_key(request, response, key_prefix=minute, cache=pages), response)
        return response

    return middleware
