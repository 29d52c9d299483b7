from typing import Any

from environ import Env

from orderfern_site.settings.environment import DATA_DIR, refuse, text, url


def _redis_url() -> str:
    parts = url("REDIS_URL", ["redis", "rediss"], "redis://:password@host:6379/0")
    if parts and not (parts.hostname and (parts.path.removeprefix("/") or "0").isdecimal()):
        refuse("REDIS_URL must name a host and may end in a database's number, as redis://localhost:6379/0 does.")
    return text("REDIS_URL")


REDIS_URL = _redis_url()
# Without these, a Redis that hangs takes its callers with it.
REDIS_TIMEOUTS = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
CACHE_TABLE = "cache_entries"


def _postgres(database: dict[str, Any]) -> dict[str, Any]:
    if not 0 < len(database["NAME"]) < 64:
        refuse("DATABASE_URL must end in the database's name, as postgres://name:password@host:5432/orderfern does.")
    # A server that has vanished would otherwise hold a thread for as long as TCP keeps trying.
    timeouts = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}
    options = timeouts | database.get("OPTIONS", {})
    # A server-side cursor would not outlive its transaction behind a pooler.
    return database | {"OPTIONS": options, "DISABLE_SERVER_SIDE_CURSORS": True}


def _database() -> dict[str, Any]:
    if url("DATABASE_URL", ["postgres", "postgresql"], "postgres://name:password@host:5432/orderfern"):
        return _postgres(Env.db_url_config(text("DATABASE_URL")))
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "orderfern.sqlite3",
        # Without WAL and IMMEDIATE, parallel writers fail instead of waiting their turn.
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"},
    }


def _cache() -> dict[str, Any]:
    """One for all processes, since rate limits are counted in it."""
    if REDIS_URL:
        return {
            "BACKEND": "orderfern_site.backends.cache.RedisOrMemoryCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": REDIS_TIMEOUTS,
        }
    return {
        "BACKEND": "orderfern_site.backends.table_cache.TableCache",
        "LOCATION": CACHE_TABLE,
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }


# Each thread keeps a connection. A pool's check pauses after each dead one, so a restart would fail requests.
DATABASES = {"default": _database() | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
CACHES = {
    "default": _cache(),
    # A page takes two entries. They are in each process, so that a cached page needs no trip to Redis or the database.
    "pages": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 600}},
}
