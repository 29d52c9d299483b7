from typing import Any

from orderfern_site.settings.environment import DATA_DIR, env

REDIS_URL = env.str("REDIS_URL", "")
# Without these, a Redis that hangs takes its callers with it.
REDIS_TIMEOUTS = {"socket_connect_timeout": 1, "socket_timeout": 1}


def _database() -> dict[str, Any]:
    if env.str("DATABASE_URL", ""):
        database: dict[str, Any] = env.db("DATABASE_URL")
        pool = {"min_size": 1, "max_size": 10}
        return database | {"CONN_HEALTH_CHECKS": True, "OPTIONS": database.get("OPTIONS", {}) | {"pool": pool}}
    return {
        "ENGINE": "orderfern_site.sqlite",
        "NAME": DATA_DIR / "orderfern.sqlite3",
        # Without WAL and IMMEDIATE, parallel writers fail instead of waiting their turn.
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"},
    }


def _cache() -> dict[str, Any]:
    """One for all processes, since rate limits are counted in it."""
    if REDIS_URL:
        return {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": REDIS_TIMEOUTS,
        }
    return {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache_entries",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }


DATABASES = {"default": _database()}
CACHES = {"default": _cache()}
