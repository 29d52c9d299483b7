import pytest
from django.core.cache import cache

from accounts.models import User
from puzzles.starter import load_starter_banks
from tests.accounts.documents import PASSWORD


@pytest.fixture
def site(live_server, transactional_db):
    """Most of these tests play by link, and are quicker without banks."""
    cache.clear()
    return live_server.url


@pytest.fixture
def banks(site):
    load_starter_banks(per_bank=1)


@pytest.fixture
def fern(site):
    return User.objects.create_user("fern", password=PASSWORD)


@pytest.fixture
def signed_in(device, fern, client, site):
    """Makes a device at which fern has signed in."""

    def make(**options):
        client.cookies.clear()
        client.force_login(fern)
        storage = [{"name": "orderfern:owner", "value": fern.owner_key.hex}]
        player = device(storage_state={"origins": [{"origin": site, "localStorage": storage}]}, **options)
        player.page.context.add_cookies([{"name": "sessionid", "value": client.session.session_key, "url": site}])
        return player

    return make
