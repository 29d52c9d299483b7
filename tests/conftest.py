import pytest
from hypothesis import HealthCheck, settings

from tests.cases import CASES

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(params=CASES)
def cases(request):
    """Runs a test once for each kind."""
    return CASES[request.param]
