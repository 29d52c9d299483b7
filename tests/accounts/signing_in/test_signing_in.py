import re

import pytest
from django.core import mail
from django.test import Client

from accounts.models import Preferences, User
from play.models import Game, Ledger, Result
from tests.accounts.documents import PASSWORD, record, result, save
from tests.accounts.signing_in.steps import change_address, link_sent_to, sign_in, sign_up
from tests.cases import CASES


def test_an_account_needs_no_email(member, client):
    assert "Hello, moss" in sign_up(client).text
    assert not mail.outbox


def test_a_password_is_reset_through_its_email(member, client):
    sign_up(Client(), email="moss@example.com").client.post(link_sent_to("moss@example.com"))
    client.post("/accounts/password/reset/", {"email": "Moss@example.com"})
    message = mail.outbox[-1]
    (link,) = re.findall(r"http://\S+", message.body)
    assert message.subject == "Reset your Orderfern password"
    assert f'href="{link}"' in message.alternatives[0].content

    form = client.get(link).url
    client.post(form, {"password1": "a brand new frond", "password2": "a brand new frond"})
    assert "Hello, moss" in sign_in("a brand new frond", "moss").text
    assert "not correct" in sign_in(PASSWORD, "moss").text
    assert "no longer works" in Client().get(link, follow=True).text


def test_an_address_is_confirmed_through_its_email(member):
    change_address(member.client, "fern@example.com")
    assert "is not confirmed yet" in member.client.get("/accounts/email/").text
    (link,) = re.findall(r"http://\S+", mail.outbox[-1].body)
    assert "fern@example.com" in member.client.post(link, follow=True).text
    assert User.objects.get().email == "fern@example.com"


def test_guessing_a_password_is_cut_short_and_counted_where_all_processes_see_it(member, settings):
    for _ in range(5):
        assert "not correct" in sign_in("a guess").text
    assert "Too many failed" in sign_in(PASSWORD).text
    assert settings.CACHES["default"]["BACKEND"].endswith(("TableCache", "RedisOrMemoryCache"))


def test_the_admin_signs_in_and_out_through_the_accounts_pages(member, client):
    assert client.get("/admin/", follow=True).redirect_chain[-1][0] == "/accounts/login/?next=%2Fadmin%2F"
    User.objects.create_superuser("root", password=PASSWORD)
    assert client.post("/admin/login/", {"username": "root", "password": PASSWORD}).url.startswith("/accounts/login/")
    assert client.get("/admin/").status_code == 302
    assert member.client.get("/admin/", follow=True).status_code == 403

    client.post("/accounts/login/", {"login": "root", "password": PASSWORD})
    assert client.get(f"/admin/accounts/user/{member.user.pk}/change/").status_code == 200
    assert client.post("/admin/logout/").url == "/accounts/logout/"


@pytest.mark.parametrize(
    ("who", "password", "status"), [("owner", "a guess", 400), ("stranger", PASSWORD, 409), ("guest", PASSWORD, 401)]
)
def test_only_its_owner_with_the_password_deletes_an_account(member, stranger, who, password, status):
    client = {"owner": member.client, "stranger": stranger.client, "guest": Client()}[who]
    assert client.post("/accounts/delete/", {"owner": member.owner, "password": password}).status_code == status
    assert User.objects.count() == 2


def test_deleting_an_account_takes_all_its_data_and_no_one_elses(member, stranger):
    cases, other_device = CASES["futoshiki"], member.new_client()
    for each in (member, stranger):
        settings = {"format": 1, "values": {}, "updatedAt": 1}
        each.sync(saves=[save(record(cases))], results=[result(cases)], settings=settings)
    assert member.client.post("/accounts/delete/", {"owner": member.owner, "password": PASSWORD}).status_code == 204
    assert [model.objects.get().user for model in (Game, Result, Ledger, Preferences)] == [stranger.user] * 4
    assert member.send(other_device).status_code == 410


@pytest.mark.django_db(transaction=True)
def test_a_name_taken_while_the_password_is_hashed_is_refused_like_any_taken_name(client, monkeypatch):
    monkeypatch.setattr(User, "set_password", lambda *_: User.objects.create(username="moss"))
    assert "already exists" in sign_up(client).text
    assert not client.session.get("_auth_user_id")
