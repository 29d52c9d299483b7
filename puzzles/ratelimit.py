"""Limits how often one address may call a costly view, counted in the cache that all web processes share."""

import logging
import time
from collections.abc import Callable
from functools import wraps
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any, TypeVar, cast

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

MINUTE = 60

logger = logging.getLogger(__name__)


def rate_limit(*, per_minute: int) -> Callable[[View], View]:
    """Each view has a count of its own. Leave room for a classroom, whose thirty pupils share one address."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            minute, second = divmod(int(time.time()), MINUTE)
            if _count(f"rate:{view.__module__}.{view.__name__}:{_client(request)}:{minute}") > per_minute:
                return _too_many(wait=MINUTE - second)
            return view(request, *args, **kwargs)

        return cast(View, limited)

    return decorate


def _count(key: str) -> int:
    try:
        return 1 if cache.add(key, 1, 2 * MINUTE) else cache.incr(key)
    except Exception as error:  # Each backend has its own errors, and none is a reason to turn a player away.
        logger.warning("A request was not counted towards its rate limit: %r", error)
        return 0


def _client(request: HttpRequest) -> str:
    # A client can write what it likes in the header, so only the entries that our own proxies added are believed.
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META.get("REMOTE_ADDR", "")]
    proxies = getattr(settings, "ALLAUTH_TRUSTED_PROXY_COUNT", 0)
    try:
        address = ip_address(hops[-1 - proxies].strip())
    except (IndexError, ValueError):
        return str(hops[-1])
    if isinstance(address, IPv6Address):
        # One subscriber has a whole /64 to choose from.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def _too_many(wait: int) -> HttpResponse:
    seconds = "a second" if wait == 1 else f"{wait} seconds"
    return HttpResponse(
        f"Too many requests have come from your address. Please try again in {seconds}.",
        status=429,
        content_type="text/plain; charset=utf-8",
        headers={"Retry-After": str(wait)},
    )
