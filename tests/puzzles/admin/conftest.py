from datetime import UTC, datetime

import pytest

from puzzles.banks.catalogue import find
from tests.puzzles.catalogue import starters


@pytest.fixture(autouse=True)
def _monday_1_march(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 9, tzinfo=UTC), tick=False)


@pytest.fixture
def desk(banks, curator, client):
    client.force_login(curator)
    return client


@pytest.fixture
def stored(banks):
    return find(starters()[0])
