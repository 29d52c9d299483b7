from celery import shared_task
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone


@shared_task
def sweep() -> None:
    """Django leaves expired rows where they are, and counts the cache's before every write to it."""
    SessionStore.clear_expired()
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {settings.CACHE_TABLE} WHERE expires < %s", [now])
