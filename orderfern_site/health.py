"""/healthz, and the answer to any request that finds the database away."""

import logging
import os
import time
from collections.abc import Callable
from functools import lru_cache

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from orderfern_site.backends.table_cache import TableCache
from puzzles.models import WorkerHeartbeat

SECONDS_BETWEEN_WRITES = 2

logger = logging.getLogger(__name__)


class HealthMiddleware:
    """Comes first, because a load balancer asks over plain HTTP and by any host name."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return health() if request.path_info == "/healthz" else self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError | InterfaceError):
            return None
        logger.error("The database failed %s: %s", request.path, exception)
        return HttpResponse(render_to_string("500.html"), status=503, headers={"Retry-After": "5"})


def health() -> HttpResponse:
    """Play needs neither Redis nor a worker, so their silence is told but fails nothing."""
    headers = {"Cache-Control": "no-store"}
    try:
        try_writing(int(time.time()) // SECONDS_BETWEEN_WRITES)
        return JsonResponse({"database": True, "worker": WorkerHeartbeat.is_recent()}, headers=headers)
    except (DatabaseError, InterfaceError) as error:
        logger.error("The database failed the health check: %s", error)
        return JsonResponse({"database": False}, status=503, headers=headers)


@lru_cache(maxsize=1)
def try_writing(period: int) -> None:
    """A full disk still answers reads. A write that worked is not repeated in the period, however often anyone asks."""
    TableCache(settings.CACHE_TABLE, {}).add("health", os.urandom(8000), timeout=0)
