from django.db import connection

from orderfern_site.backends.table_cache import TableCache


def test_a_key_is_added_only_when_it_is_missing_or_expired_and_no_query_fails(db, settings, time_machine):
    def never_failing(execute, *query):
        try:
            return execute(*query)
        except Exception as error:
            raise AssertionError from error

    time_machine.move_to("2030-01-01 12:00 +0000", tick=False)
    cache = TableCache(settings.CACHE_TABLE, {})
    with connection.execute_wrapper(never_failing):
        assert [cache.add("key", 1, 60), cache.add("key", 2, 60), cache.get("key")] == [True, False, 1]
        time_machine.shift(61)
        assert [cache.add("key", 3, None), cache.add("key", 4), cache.get("key")] == [True, False, 3]
