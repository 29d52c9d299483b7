import pytest
from django.core.cache import cache
from django.utils import timezone
from playwright.sync_api import expect

from benchmarks.browser import chromium_path
from puzzles.starter import load_starter_banks
from tests.browser.player import DESKTOP, PHONE, Player
from tests.clocks import NOON

# It only ends a hang.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": chromium_path()}


@pytest.fixture
def site(live_server, transactional_db):
    """The address of a server with a few puzzles in each bank."""
    cache.clear()
    load_starter_banks(per_bank=3)
    return live_server.url


@pytest.fixture
def at_noon(time_machine):
    """For a test that cares what day it is: the server and each device start at the same noon, far from midnight."""
    time_machine.move_to(NOON)


@pytest.fixture
def device(site, browser, request):
    """Makes a player at a browser of their own. A script error or a breach of the content policy fails the test.

    Service workers are blocked unless asked for, since `page.route` does not see what passes through one.
    """
    contexts, errors = [], []

    def make(**options):
        context = browser.new_context(**DESKTOP | {"base_url": site, "service_workers": "block"} | options)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        context.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        if "at_noon" in request.fixturenames:
            context.clock.set_system_time(timezone.now())
        contexts.append(context)
        return Player(context.new_page())

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def player(device):
    return device()


@pytest.fixture
def phone(device):
    return device(**PHONE)
