from contextlib import ExitStack

import pytest
from django.core.cache import cache

from puzzles.starter import load_starter_banks
from tests.other_browsers.drivers import DRIVERS
from tests.other_browsers.player import Player


@pytest.fixture(params=DRIVERS)
def device(request, live_server, transactional_db):
    """Makes a player at a new browser of their own. A test that uses it runs once in each engine."""
    cache.clear()
    load_starter_banks(per_bank=1)
    with ExitStack() as drivers:

        def make():
            driver = drivers.enter_context(DRIVERS[request.param]())
            driver.set_window_size(1280, 900)
            return Player(driver, live_server.url)

        yield make


@pytest.fixture
def player(device):
    return device()
