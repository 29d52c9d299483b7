import pytest
from django.core.cache import cache

from puzzles.starter import load_starter_banks
from tests.accounts.conftest import member, stranger

__all__ = ["member", "stranger"]


@pytest.fixture
def banks(db):
    cache.clear()
    load_starter_banks(per_bank=1)
