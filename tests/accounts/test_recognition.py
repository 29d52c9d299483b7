"""A browser that has lost its storage still learns whose it is, and one that signed out offline is nobody's."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.recognition import OWNER_COOKIE, SIGNED_OUT_COOKIE
from tests.accounts.documents import PASSWORD


def named(client):
    return client.cookies[OWNER_COOKIE].value.partition(".")[0]


def test_signing_in_names_the_member_whatever_page_comes_next(member, client):
    reply = client.post("/accounts/login/?next=/stats/", {"login": "fern", "password": PASSWORD})
    assert (reply.url, named(client)) == ("/stats/", member.owner)


def test_any_page_names_the_member_of_a_session_once_and_to_nobody_else(member, client, django_assert_num_queries):
    client.get("/futoshiki/")
    first = member.client.get("/futoshiki/")
    assert named(member.client) == member.owner
    assert {"private", "no-store"} <= set(first["Cache-Control"].split(", "))
    with django_assert_num_queries(0):
        later = [each.get("/futoshiki/") for each in (member.client, client)]
    assert [(dict(reply.cookies), reply["Cache-Control"]) for reply in later] == [({}, "public, no-cache")] * 2


def test_the_cookie_follows_the_session_and_grants_nothing(member, stranger):
    member.sync()
    stranger.client.cookies[OWNER_COOKIE] = member.client.cookies[OWNER_COOKIE].value
    assert member.send(stranger.client).status_code == 409
    assert named(stranger.client) == stranger.owner
    member.client.post("/accounts/logout/")
    assert named(member.client) == ""
    assert member.send(Client(headers={"Cookie": f"{OWNER_COOKIE}={member.owner}.0"})).status_code == 401


@pytest.mark.parametrize(("path", "status"), [("/accounts/", 302), ("/futoshiki/", 200)])
def test_the_mark_of_an_offline_sign_out_ends_the_session_at_the_next_request(member, path, status):
    member.sync()
    member.client.cookies[SIGNED_OUT_COOKIE] = "1"
    assert member.client.get(path).status_code == status
    assert (Session.objects.count(), named(member.client), member.client.cookies[SIGNED_OUT_COOKIE].value) == (
        0,
        "",
        "",
    )


def test_an_offline_sign_out_holds_when_the_browser_has_dropped_its_mark(member):
    member.sync()
    del member.client.cookies[OWNER_COOKIE]
    assert member.client.get("/accounts/").status_code == 302
    assert not Session.objects.exists()
