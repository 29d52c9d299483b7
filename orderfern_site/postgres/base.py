"""Django's PostgreSQL backend, replacing all of the pool's connections as soon as one is found dead.

The pool's own check finds them one by one with growing pauses, and so fails a request long after a restart.
"""

import select
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if (pool := self.pool) and _has_news(connection.fileno()):  # type: ignore[attr-defined]
            try:
                pool.check_connection(connection)
            except OperationalError:
                pool.putconn(connection)
                pool.check()
                return super().get_new_connection(conn_params)
        return connection


def _has_news(socket: int) -> bool:
    """An idle connection hears only of its own end, so a silent one is spared the trip that a check would take."""
    watcher = select.poll()
    watcher.register(socket, select.POLLIN)
    return bool(watcher.poll(0))
