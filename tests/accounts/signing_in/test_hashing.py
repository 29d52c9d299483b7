"""With the site's real hashers, which other tests replace with a quick one."""

import time
from itertools import count

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher, check_password, make_password

from accounts.models import User
from accounts.signing_in import hashers
from orderfern_site.settings import PASSWORD_HASHERS
from play.guards.budget import extra_seconds
from tests.accounts.documents import PASSWORD
from tests.accounts.signing_in.steps import change_address, change_password, give_confirmed_address, sign_in

OLD_HASH = PBKDF2PasswordHasher().encode(PASSWORD, "a salt of some length", 1000)
OWASP = "argon2$argon2id$v=19$m=19456,t=2,p=1$"


@pytest.fixture(autouse=True)
def real_hashers(settings, monkeypatch):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    monkeypatch.setattr(hashers.PBKDF2, "iterations", 1000)


@pytest.fixture
def veteran(member):
    """Signed in with a password that the first release hashed."""
    User.objects.update(password=OLD_HASH)
    member.user.refresh_from_db()
    member.client = member.new_client()
    return member


def test_an_old_hash_signs_in_and_is_replaced_without_signing_other_devices_out(veteran):
    other = sign_in(PASSWORD).client
    assert User.objects.get().password.startswith(OWASP)
    assert [veteran.send(client).status_code for client in (veteran.client, other)] == [200, 200]
    assert sign_in(PASSWORD).redirect_chain == [("/accounts/", 302)]


def test_a_form_that_asks_for_an_old_password_leaves_its_member_signed_in(veteran):
    change_address(veteran.client, "fern@example.com")
    assert User.objects.get().password.startswith(OWASP)
    assert veteran.send().status_code == 200


def test_a_new_password_still_signs_other_devices_out(veteran):
    other = sign_in(PASSWORD).client
    change_password(other)
    assert [veteran.send(client).status_code for client in (veteran.client, other)] == [401, 200]


def test_a_password_changed_during_a_sign_in_is_not_put_back(veteran):
    User.objects.update(password=(changed := make_password("another frond")))
    assert veteran.user.check_password(PASSWORD)
    assert User.objects.get().password == changed


@pytest.mark.parametrize("encoded", [OLD_HASH, None])
def test_hashing_is_not_charged_to_the_address(monkeypatch, encoded):
    encoded = encoded or make_password(PASSWORD)
    monkeypatch.setattr(time, "thread_time", count().__next__)
    extra_seconds.set(0)
    assert check_password(PASSWORD, encoded)
    make_password(PASSWORD)
    assert extra_seconds.get() == -2


@pytest.mark.parametrize("login", ["fern@example.com", "bracken@example.com", "nobody@example.com"])
def test_a_refused_address_takes_the_same_work_with_an_old_hash_a_new_one_or_none(
    veteran, stranger, monkeypatch, login
):
    give_confirmed_address(veteran.user)
    give_confirmed_address(stranger.user, "bracken@example.com")
    runs = []
    monkeypatch.setattr(hashers.PBKDF2, "encode", lambda *_: runs.append("old") or "")
    for method in ("encode", "verify"):
        monkeypatch.setattr(hashers.Argon2, method, lambda *_: runs.append("new"))
    sign_in("a guess", login)
    assert sorted(runs) == ["new", "old"]
