"""Redis as the cache, with each process's own memory standing in while Redis is away.

The cache holds only rate limits and short-lived marks. Without Redis they are looser, but nobody is turned away.
"""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

REST_SECONDS = 15

logger = logging.getLogger(__name__)
# By address. Django makes a backend for each thread, and one thread's wait should spare the others.
_resting_until: dict[str, float] = {}


def _or_memory(name: str) -> Callable[..., Any]:
    def method(self: "RedisOrMemoryCache", *args: Any, **kwargs: Any) -> Any:
        if self.may_try():
            try:
                answer = getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                self.rest()
                logger.warning("Redis failed, so this process counts rate limits alone for now: %s", error)
            else:
                _resting_until.pop(self.location, None)
                return answer
        return getattr(self.memory, name)(*args, **kwargs)

    return method


class RedisOrMemoryCache(RedisCache):
    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__([location], params)  # As a list, or a comma in the password would split it.
        self.location = location
        self.memory = LocMemCache(location, params | {"OPTIONS": {"MAX_ENTRIES": 20_000}})

    def may_try(self) -> bool:
        until = _resting_until.get(self.location)
        if until is None:
            return True
        if time.monotonic() < until:
            return False
        self.rest()  # So that only this caller waits to find out.
        return True

    def rest(self) -> None:
        _resting_until[self.location] = time.monotonic() + REST_SECONDS

    add = _or_memory("add")
    get = _or_memory("get")
    set = _or_memory("set")
    touch = _or_memory("touch")
    delete = _or_memory("delete")
    has_key = _or_memory("has_key")
    incr = _or_memory("incr")
    get_many = _or_memory("get_many")
    set_many = _or_memory("set_many")
    delete_many = _or_memory("delete_many")
    clear = _or_memory("clear")
