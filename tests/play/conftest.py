import pytest
from django.core.cache import cache

from puzzles.starter import load_starter_banks


@pytest.fixture
def banks(db):
    cache.clear()
    load_starter_banks(per_bank=2)
