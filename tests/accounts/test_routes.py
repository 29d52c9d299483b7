"""Every route, tried by its owner, a stranger and a guest, and with a wrong method, no token and junk."""

import json

import pytest
from allauth.account import urls as allauth_urls
from django.test import Client

from accounts import urls
from accounts.models import User
from tests.accounts.documents import PASSWORD, post

EMPTY_FILE = {"orderfern": "progress", "format": 1, "games": [], "results": [], "settings": None}
# What a good request gets as the owner, a stranger and a guest.
POSTED = {
    "/sync/": (lambda owner: {"owner": owner, "since": 0}, [200, 409, 401]),
    "/sync/logs/": (lambda owner: {"owner": owner, "since": 0}, [200, 409, 401]),
    "/sync/logs/one/": (lambda owner: {"owner": owner, "attempt": "a" * 32}, [200, 409, 401]),
    "/sync/logs/held/": (lambda owner: {"owner": owner, "attempts": ["a" * 32]}, [200, 409, 401]),
    "/stats/import/": (lambda owner: EMPTY_FILE, [200, 200, 200]),
}
PAGES = {
    "/stats/": [200, 200, 200],
    "/accounts/": [200, 200, 302],
    "/accounts/signup/": [302, 302, 200],
    "/accounts/logout/": [200, 200, 200],
    "/accounts/delete/": [405, 405, 405],
    "/accounts/email/": [200, 200, 302],
    "/accounts/password/set/": [302, 302, 302],
    "/accounts/passkeys/": [200, 200, 302],
    "/accounts/passkeys/sign-in/": [302, 302, 405],
    **{f"/accounts/passkeys/{action}/": [405, 405, 405] for action in ("challenge", "begin", "add", "1/remove")},
}
ALLAUTH = [f"/accounts/{url.pattern}" for url in allauth_urls.urlpatterns if not url.pattern.regex.groups]
EVERY = list(dict.fromkeys([*POSTED, *PAGES, *ALLAUTH]))
JUNK = ["", "{", "null", "[]", "{}", '{"owner": 1, "today": 1}', b"\xff\x00", "[" * 5000, '{"owner": "\\ud800"}']


def test_no_route_is_left_out():
    routes = {f"/{url.pattern}".replace("<int:pk>", "1") for url in urls.urlpatterns}
    assert routes == {*POSTED, *PAGES} - {"/stats/"}


@pytest.mark.parametrize("path", POSTED)
def test_only_the_owner_is_answered_about_an_account(member, stranger, client, path):
    document, expected = POSTED[path]
    replies = [post(each, path, document(member.owner)) for each in (member.client, stranger.client, client)]
    assert [reply.status_code for reply in replies] == expected
    assert "no-store" in replies[0]["Cache-Control"]
    assert member.client.get(path).status_code == 405


@pytest.mark.parametrize("path", [path for path in EVERY if path not in POSTED])
def test_a_page_tells_nobody_else_about_a_member_and_is_never_cached(member, stranger, client, path):
    replies = [each.get(path) for each in (member.client, stranger.client, client)]
    statuses = [reply.status_code for reply in replies]
    assert statuses == PAGES[path] if path in PAGES else set(statuses) <= {200, 302}
    assert not any(member.owner in reply.text for reply in replies[1:])
    assert not any("style=" in reply.text for reply in replies)
    assert all("no-store" in reply["Cache-Control"] for reply in replies if path.startswith("/accounts/"))


@pytest.mark.parametrize("path", ["/stats/", "/solves/"])
def test_the_pages_of_a_history_are_the_same_for_everyone(member, client, path):
    member.sync()
    replies = [each.get(path) for each in (member.client, client)]
    assert replies[0].text == replies[1].text
    assert not any(reply.cookies or "Cookie" in reply.get("Vary", "") for reply in replies)


@pytest.mark.parametrize("path", EVERY)
def test_a_wrong_method_or_a_missing_token_is_refused(member, path):
    is_allauths = path in ALLAUTH or path == "/accounts/passkeys/sign-in/"
    assert member.client.patch(path).status_code in ({302, 405} if is_allauths else {405})
    assert member.new_client(enforce_csrf_checks=True).post(path).status_code == 403


@pytest.mark.parametrize("path", POSTED)
def test_junk_is_refused_in_words(member, path):
    for junk in JUNK:
        reply = member.client.generic("POST", path, junk, "application/json")
        assert (reply.status_code, reply["Content-Type"][:10]) == (400, "text/plain"), junk
    assert post(member.client, path, json.dumps("x" * 10_000_000)).status_code == 413


@pytest.mark.parametrize("path", [path for path in EVERY if path.startswith("/accounts/")])
def test_junk_in_a_form_breaks_nothing(member, path):
    names = ["login", "username", "email", "password", "password1", "oldpassword", "owner", "next", "action_add"]
    for junk in ("", "\0<b>", "x" * 5000):
        for client in (Client(), member.new_client()):
            assert client.post(path, dict.fromkeys(names, junk)).status_code < 500
    assert User.objects.get().check_password(PASSWORD)
