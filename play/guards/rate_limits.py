"""Limits what one address may ask for in a minute. docs/limits.md lists the rates.

Writes and the costliest reads are counted in the cache that all web processes share. Every request also draws on its
address's share of this process's time, which needs no trip to the cache.
"""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import wraps
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any, TypeVar, cast

from allauth.account.adapter import get_adapter
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from play.guards.budget import extra_seconds
from play.guards.refusals import refuse

View = TypeVar("View", bound=Callable[..., HttpResponseBase])
Handler = Callable[[HttpRequest], HttpResponseBase]

MINUTE = 60
SECONDS_OF_WORK = 30
LEAST_CHARGE = 0.005

logger = logging.getLogger(__name__)
_paying_player: ContextVar[Hashable] = ContextVar("paying_player", default=None)


class Meter:
    """This minute's totals, in this process."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.clear()

    def clear(self) -> None:
        self._minute = 0
        self._totals: dict[Hashable, float] = defaultdict(float)

    def add(self, key: Hashable, amount: float) -> float:
        with self._lock:
            if self._minute != (minute := this_minute()):
                self.clear()
                self._minute = minute
            self._totals[key] += amount
            return self._totals[key]


meter = Meter()


def this_minute() -> int:
    return int(time.time()) // MINUTE


def rate_limit(*, per_minute: int) -> Callable[[View], View]:
    """Each view has a count of its own. Leave room for a school, whose 120 pupils share one address."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if is_over_limit(f"{view.__module__}.{view.__name__}:{client_address(request)}", per_minute):
                return too_many(request)
            return view(request, *args, **kwargs)

        return cast(View, limited)

    return decorate


def is_over_limit(name: str, per_minute: int) -> bool:
    """Counts one more."""
    key = f"rate:{name}:{this_minute()}"
    # The process's own count spares the cache a flood, and stands in while the cache is down.
    return meter.add(key, 1) > per_minute or _shared_count(key) > per_minute


def charged_to(player: Callable[[HttpRequest], Hashable], source: str) -> Callable[[View], View]:
    """Gives each player time of their own here, so that nobody else at their address can hold up their saves."""

    def decorate(view: View) -> View:
        view.charged_to = player, source  # type: ignore[attr-defined]
        return view

    return decorate


def charged_to_member(view: View) -> View:
    return charged_to(lambda request: request.user.pk, "your account")(view)


class CpuTimeMiddleware:
    """A count cannot tell a 4×4 from a board made to be slow, so this charges the time itself."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        _paying_player.set(None)
        extra_seconds.set(0)
        start = time.thread_time()
        response = self.get_response(request)
        meter.add(self._payer(request), max(LEAST_CHARGE, time.thread_time() - start + extra_seconds.get()))
        return response

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponse | None:
        player, source = getattr(view, "charged_to", (None, ""))
        _paying_player.set(player and player(request))
        if meter.add(self._payer(request), 0) < SECONDS_OF_WORK:
            return None
        return too_many(request, source if _paying_player.get() else "your address")

    def _payer(self, request: HttpRequest) -> Hashable:
        return "work", _paying_player.get() or client_address(request)


def too_many(request: HttpRequest, source: str = "your address") -> HttpResponse:
    wait = MINUTE - int(time.time()) % MINUTE
    seconds = "a second" if wait == 1 else f"{wait} seconds"
    response = refuse(request, f"Too many requests have come from {source}. Please try again in {seconds}.", 429)
    response["Retry-After"] = wait
    return response


def _shared_count(key: str) -> int:
    try:
        return 1 if cache.add(key, 1, 2 * MINUTE) else cache.incr(key)
    except Exception as error:  # Each backend has its own errors, and none is a reason to turn a player away.
        logger.warning("A request was counted only in its own process, since the cache failed: %r", error)
        return 0


def client_address(request: HttpRequest) -> str:
    address = ip_address(get_adapter().get_client_ip(request))
    if isinstance(address, IPv6Address):
        # One subscriber has a whole /64 to choose from.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
