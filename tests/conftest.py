import pytest
from django.core.cache import caches
from hypothesis import HealthCheck, settings

from play.guards import rate_limits
from tests.cases import CASES

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fresh_process():
    """Tests share a process, and must not share what it caches for a minute."""
    caches["pages"].clear()
    rate_limits.meter.clear()


@pytest.fixture(params=CASES)
def cases(request):
    """Runs a test once for each kind."""
    return CASES[request.param]
