import socket

import pytest
from django.core.cache import cache

from orderfern_site.backends import cache as backend
from tests.accounts.documents import PASSWORD
from tests.processes import at_once


@pytest.fixture
def hung_redis(settings):
    """A socket that takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        redis = {"BACKEND": "orderfern_site.backends.cache.RedisOrMemoryCache", "OPTIONS": {"socket_timeout": 0.05}}
        settings.CACHES = {"default": redis | {"LOCATION": f"redis://127.0.0.1:{server.getsockname()[1]}"}}
        yield


def tries(caplog):
    return caplog.text.count("Redis failed")


@pytest.mark.usefixtures("hung_redis")
def test_one_caller_waits_for_a_hung_redis_and_the_rest_count_in_memory(caplog):
    assert cache.add("count", 1)
    assert sorted(at_once(*[lambda: cache.incr("count")] * 3)) == [2, 3, 4]
    assert tries(caplog) == 1


@pytest.mark.usefixtures("hung_redis")
def test_redis_is_tried_again_after_a_rest(caplog, monkeypatch):
    monkeypatch.setattr(backend, "REST_SECONDS", 0)
    cache.set("mark", 1)
    assert cache.get("mark") == 1
    assert tries(caplog) == 2


@pytest.mark.usefixtures("hung_redis")
def test_without_redis_members_sign_in_and_guessing_is_still_limited(client, django_user_model):
    django_user_model.objects.create_user("fern", password=PASSWORD)
    assert client.post("/accounts/login/", {"login": "fern", "password": PASSWORD}).status_code == 302
    client.logout()
    guesses = [client.post("/accounts/login/", {"login": "fern", "password": "a guess"}).text for _ in range(12)]
    assert "Too many" not in guesses[0]
    assert "Too many" in guesses[-1]
