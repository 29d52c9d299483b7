from datetime import timedelta

from django.contrib.sessions.models import Session
from django.core.cache.backends.db import DatabaseCache
from django.db import connection
from django.utils import timezone

from orderfern_site.celery import app


def test_expired_sessions_and_cache_rows_go_and_the_rest_stay(db, settings):
    rows = DatabaseCache(settings.CACHE_TABLE, {})
    rows.clear()
    for name, seconds in [("old", -60), ("live", 60)]:
        Session.objects.create(session_key=name, expire_date=timezone.now() + timedelta(seconds=seconds))
        rows.set(name, 1, seconds)

    app.loader.import_default_modules()
    app.tasks[settings.CELERY_BEAT_SCHEDULE["sweep"]["task"]].run()

    assert [session.pk for session in Session.objects.all()] == ["live"]
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT cache_key FROM {settings.CACHE_TABLE}")
        assert cursor.fetchall() == [(rows.make_key("live"),)]
