"""The cache in a database table, for a site with no Redis."""

import base64
import pickle
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.db import DatabaseCache
from django.db import connection, transaction

TABLE = settings.CACHE_TABLE


class TableCache(DatabaseCache):
    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        """Django's own finds a key taken by failing to insert it, which PostgreSQL logs as an error.

        It also reports a full disk as a key that is taken, which allauth then reports as too many tries.
        """
        until = self.get_backend_timeout(timeout)
        expires = datetime.max.replace(tzinfo=UTC) if until is None else datetime.fromtimestamp(until, UTC)
        times = map(connection.ops.adapt_datetimefield_value, [expires, datetime.now(UTC)])
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {TABLE} (cache_key, value, expires) VALUES (%s, %s, %s) ON CONFLICT (cache_key) "
                f"DO UPDATE SET value = excluded.value, expires = excluded.expires WHERE {TABLE}.expires < %s",
                [self.make_and_validate_key(key, version), base64.b64encode(pickle.dumps(value)).decode(), *times],
            )
            return bool(cursor.rowcount)

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        """Django's own reads and then writes, so it loses counts unless the row is locked first."""
        with transaction.atomic(), connection.cursor() as cursor:
            lock = f"UPDATE {TABLE} SET expires = expires WHERE cache_key = %s"
            cursor.execute(lock, [self.make_and_validate_key(key, version)])
            return super().incr(key, delta, version)
