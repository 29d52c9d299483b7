from contextlib import ExitStack

import pypdfium2
import pytest

from accounts.models import User
from play.models import PuzzleSet
from puzzles.starter import load_starter_banks
from tests.play.printing.reading import STOCK


@pytest.fixture(autouse=True)
def stocked(db):
    load_starter_banks(per_bank=STOCK)


@pytest.fixture
def booklet(client):
    def download(**choices):
        response = client.get("/print/booklet/", choices)
        assert response["Content-Type"] == "application/pdf"
        return documents.enter_context(pypdfium2.PdfDocument(response.getvalue()))

    with ExitStack() as documents:
        yield download


@pytest.fixture
def make_set():
    owner = User.objects.create_user("setter")

    def make(*items, title="Week 3", **fields):
        """Each item is a code, or a code and a title."""
        pairs = [(item, "") if isinstance(item, str) else item for item in items]
        items = [{"code": code, "title": name} for code, name in pairs]
        return PuzzleSet.objects.create(owner=owner, title=title, items=items, **fields)

    return make
