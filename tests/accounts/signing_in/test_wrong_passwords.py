from itertools import cycle, islice

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.test import Client

from accounts.models import User
from tests.accounts.documents import PASSWORD
from tests.accounts.signing_in.steps import (
    NEW_PASSWORD,
    ask_for_reset,
    change_address,
    change_password,
    give_confirmed_address,
    link_sent_to,
    reset,
    seen,
    sign_in,
)

EMAIL = "fern@example.com"
FORMS = {
    "username": lambda member, password: sign_in(password),
    "capitals": lambda member, password: sign_in(password, " FERN "),
    "address": lambda member, password: sign_in(password, EMAIL.title()),
    "another host": lambda member, password: sign_in(password, HTTP_HOST="localhost:81"),
    "new address": lambda member, password: change_address(member.client, "new@example.com", password),
    "new password": lambda member, password: change_password(member.client, password),
    "confirm access": lambda member, password: member.client.post("/accounts/reauthenticate/", {"password": password}),
    "delete": lambda member, password: member.client.post(
        "/accounts/delete/", {"owner": member.owner, "password": password}
    ),
}


@pytest.fixture(autouse=True)
def _confirmed(member):
    give_confirmed_address(member.user)


def refused(reply):
    return "not correct" in reply.text or "Too many failed" in reply.text


def guess(times, name="fern"):
    for _ in range(times):
        assert "not correct" in sign_in("a guess", name).text


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("wrong", [4, 5])
def test_all_forms_share_one_count_of_five(member, form, wrong):
    others = islice(cycle(FORMS.values()), list(FORMS).index(form) + 1, None)
    for other in islice(others, wrong):
        assert refused(other(member, "a guess"))
    reply = FORMS[form](member, PASSWORD)
    assert reply.status_code != 429
    assert refused(reply) == (wrong == 5)


def test_a_right_password_neither_counts_nor_clears_the_count(time_machine):
    guess(4)
    time_machine.shift(1)  # allauth tells tries apart by their times.
    for _ in range(3):
        assert "Hello, fern" in sign_in(PASSWORD).text
    guess(1, EMAIL)
    assert refused(sign_in(PASSWORD))


def test_the_count_is_one_accounts_and_lasts_five_minutes(stranger, time_machine):
    guess(5)
    assert "Hello, bracken" in sign_in(PASSWORD, "bracken").text
    time_machine.shift(301)
    assert "Hello, fern" in sign_in(PASSWORD).text


def test_locking_a_username_does_not_show_which_address_is_its():
    guess(5)
    tries = {
        email: [seen(sign_in(password, email), EMAIL=email) for password in [PASSWORD, *["a guess"] * 5]]
        for email in (EMAIL, "nobody@example.com")
    }
    assert tries[EMAIL] == tries["nobody@example.com"]
    assert ["Too many failed" in text for *_, text in tries[EMAIL]] == [False] * 5 + [True]


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("login", [EMAIL, "nobody@example.com"])
def test_each_refusal_costs_one_hash_so_its_delay_tells_nothing(monkeypatch, locked, login):
    guess(5 if locked else 0)
    hashed, encode = [], MD5PasswordHasher.encode
    monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *given: hashed.append(given) or encode(*given))
    guess(1, login)
    assert len(hashed) == 1


def test_one_network_has_150_failures_a_minute():
    for number in range(150):
        guess(1, f"nobody{number}")
    assert "Too many failed" in sign_in(PASSWORD).text
    assert "Hello, fern" in sign_in(PASSWORD, REMOTE_ADDR="192.0.2.1").text


def test_a_reset_clears_the_count():
    guess(5)
    guess(5, EMAIL)
    ask_for_reset(EMAIL)
    reset(link_sent_to(EMAIL))
    for login in ("fern", EMAIL):
        assert "Hello, fern" in sign_in(NEW_PASSWORD, login).text


def test_a_stranger_who_gives_the_address_cannot_clear_the_count_by_a_reset_of_their_own(stranger):
    give_confirmed_address(stranger.user, "bracken@example.com")
    change_address(stranger.client, EMAIL)
    guess(5, EMAIL)
    ask_for_reset("bracken@example.com")
    assert "Hello, bracken" in reset(link_sent_to("bracken@example.com")).text
    assert refused(sign_in(PASSWORD))


@pytest.mark.parametrize("name", ["Fern", "moss@example.com"])
def test_a_username_that_only_the_admin_can_make_signs_in(name):
    User.objects.create_user(name, password=NEW_PASSWORD)
    assert f"Hello, {name}" in sign_in(NEW_PASSWORD, name).text


def test_a_closed_account_is_not_signed_in():
    User.objects.update(is_active=False)
    client = Client()
    assert client.post("/accounts/login/", {"login": EMAIL, "password": PASSWORD}).url == "/accounts/inactive/"
    assert client.get("/accounts/").status_code == 302
