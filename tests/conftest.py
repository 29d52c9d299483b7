import os

import pytest
from django.core.cache import caches
from hypothesis import HealthCheck, settings

from orderfern_site.health import try_writing
from play.guards import rate_limits
from tests.cases import CASES
from tests.clocks import NOON, lift_time_limits

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture(autouse=True)
def stopped_clock(request, time_machine):
    """A browser or another process keeps the real time, and the test must then agree with it."""
    if "live_server" not in request.fixturenames and not request.node.get_closest_marker("processes"):
        time_machine.move_to(NOON, tick=False)


@pytest.fixture(autouse=True)
def no_time_limits():
    with pytest.MonkeyPatch.context() as patch:
        lift_time_limits(patch)
        yield


@pytest.fixture(autouse=True)
def fresh_process():
    """Tests share a process, and must not share what it caches for a minute."""
    caches["pages"].clear()
    rate_limits.meter.clear()
    if os.environ.get("REDIS_URL"):  # Unlike the database's cache, it is not rolled back.
        caches["default"].clear()
    try_writing.cache_clear()


@pytest.fixture(params=CASES)
def cases(request):
    """Runs a test once for each kind."""
    return CASES[request.param]
