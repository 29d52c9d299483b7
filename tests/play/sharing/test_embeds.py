import re

import pytest
from django.db import OperationalError
from django.test import Client

from accounts.models import User
from play.guards import rate_limits
from play.sharing import embeds
from puzzles.kinds.registry import KINDS
from tests.cases import CASES

pytestmark = pytest.mark.django_db
EMBED = f"/embed/{CASES['futoshiki'].code}/"
SEVERAL = KINDS["futoshiki"].encode(KINDS["futoshiki"].read_line("3:0,0,0,0,0,0,0,0,0"))


@pytest.fixture
def client():
    return Client(raise_request_exception=False, headers={"Accept": "text/html"})


def can_be_framed(reply):
    policy = reply["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    return "X-Frame-Options" not in reply and "frame-ancestors" not in policy


def expect_refusal(reply, status, words):
    assert reply.status_code == status
    assert can_be_framed(reply)
    assert words in reply.text
    assert not re.search("<script|/accounts/", reply.text)
    assert int(reply["Content-Length"]) == len(reply.content)


@pytest.mark.parametrize("path", [EMBED, "/embed/daily/4x4/"])
def test_an_embed_is_the_same_for_a_member_and_touches_no_cookie(client, path):
    guests = client.get(path)
    client.force_login(User.objects.create_user("moss"))
    # Any other page would answer each of these with a cookie.
    for cookie in ("orderfern_owner", "orderfern_signed_out"):
        client.cookies[cookie] = "1"
        reply = client.get(path, {"fresh": cookie})
        assert (reply.content, reply["Cache-Control"]) == (guests.content, "public, no-cache")
        assert not reply.cookies
        assert "Cookie" not in reply.get("Vary", "")
    assert not re.search("/accounts/|/review/|/report/|og:title|manifest", guests.text)


def test_an_embed_can_be_framed_from_the_cache_and_when_unchanged(client):
    first, cached = client.get(EMBED), client.get(EMBED)
    unchanged = client.get(EMBED, headers={"If-None-Match": first["ETag"]})
    assert unchanged.status_code == 304
    assert all(map(can_be_framed, (first, cached, unchanged)))


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/embed/f1/", 404, "This link holds no puzzle."),
        (f"/embed/{SEVERAL}/", 422, "This puzzle has several solutions."),
        ("/embed/daily/4x4/2999-01-01/", 404, "There is no daily for this day."),
        ("/embed/daily/sudoku/", 404, "There is no puzzle at this address."),
        ("/embed/%00/", 400, "NUL"),
    ],
)
def test_a_refusal_shows_in_the_frame(client, path, status, words):
    expect_refusal(client.get(path, headers={"Accept-Encoding": "gzip"}), status, words)


def test_so_does_a_rate_limit(client, monkeypatch):
    monkeypatch.setattr(rate_limits, "SECONDS_OF_WORK", 0)
    reply = client.get(EMBED)
    expect_refusal(reply, 429, "Too many requests have come from your address.")
    assert "Retry-After" in reply
    assert "no-store" in reply["Cache-Control"]


@pytest.mark.parametrize(("error", "status"), [(ValueError, 500), (OperationalError, 503)])
def test_and_a_fault_of_the_sites(client, monkeypatch, error, status):
    def fail(code):
        raise error

    monkeypatch.setattr(embeds, "free_board", fail)
    expect_refusal(client.get(EMBED), status, "The fault is ours.")
