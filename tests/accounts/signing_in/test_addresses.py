import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.core import mail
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
    mail_to,
    press,
    reset,
    seen,
    sign_in,
    sign_up,
)

OLD, NEW = "fern@example.com", "new@example.com"


@pytest.fixture
def fern(member):
    """A browser that has only just signed in, to an account with a confirmed address."""
    give_confirmed_address(member.user)
    return sign_in(PASSWORD).client


def addresses():
    return dict(EmailAddress.objects.values_list("email", "verified"))


def subjects(email):
    return [message.subject for message in mail_to(email)]


@pytest.mark.parametrize("password", ["", "a guess"])
def test_a_new_address_needs_the_password_however_lately_it_was_given(fern, password):
    assert fern.post("/accounts/reauthenticate/", {"password": PASSWORD}).status_code == 302
    assert "errorlist" in change_address(fern, NEW, password).text
    assert addresses() == {OLD: True}
    assert not mail.outbox


@pytest.mark.parametrize("action", ["action_remove", "action_primary", "action_send"])
def test_no_button_touches_the_confirmed_address(fern, action):
    assert "nothing was done" in press(fern, action, OLD).text
    assert addresses() == {OLD: True}
    assert not mail.outbox


def test_a_code_by_email_does_not_stand_in_for_the_password(fern):
    assert fern.post("/accounts/reauthenticate/code/", {"recipient": OLD}).url == "/accounts/reauthenticate/"
    assert not mail.outbox


def test_the_old_address_is_told_of_a_change_and_serves_until_the_new_one_is_confirmed(fern):
    change_address(fern, NEW)
    assert subjects(OLD) == ["Someone asked to change your Orderfern address"]
    assert f"{NEW} will replace it" in fern.get("/accounts/").text
    assert addresses() == {OLD: True, NEW: False}

    fern.post(link_sent_to(NEW))
    assert subjects(OLD)[1:] == ["Your Orderfern address was changed"]
    assert all(NEW in message.body and NEW in message.alternatives[0].content for message in mail_to(OLD))
    assert addresses() == {NEW: True}


def test_cancelling_a_change_ends_its_link(fern):
    change_address(fern, NEW)
    assert "is cancelled" in press(fern, "action_remove", NEW).text
    assert "no longer works" in fern.get(link_sent_to(NEW)).text
    assert addresses() == {OLD: True}


def test_the_confirmed_address_is_told_of_a_new_password(fern):
    change_password(fern)
    ask_for_reset(OLD)
    reset(link_sent_to(OLD))
    changed = "Your Orderfern password was changed"
    assert subjects(OLD) == [changed, "Reset your Orderfern password", changed]
    assert "password of fern" in mail.outbox[-1].body


def test_an_unconfirmed_address_is_told_nothing(member, client):
    sign_up(client, email="typo@example.com")
    change_password(client)
    change_address(client, NEW, NEW_PASSWORD)
    client.post(link_sent_to(NEW))
    assert addresses() == {NEW: True}
    assert len(mail_to("typo@example.com")) == 1


def test_a_curator_changes_their_password_on_the_members_page(db, client):
    client.force_login(User.objects.create_superuser("root", password=PASSWORD))
    assert client.post("/admin/password_change/").url == "/accounts/password/change/"


@pytest.mark.parametrize("signed_in", [False, True])
def test_whoever_gets_a_mistyped_address_can_neither_confirm_it_nor_reset(member, stranger, signed_in):
    sign_up(Client(), email="typo@example.com")
    reader = stranger.client if signed_in else Client()
    assert "is not confirmed yet" in reader.post(link_sent_to("typo@example.com"), follow=True).text
    ask_for_reset("typo@example.com")
    assert link_sent_to("typo@example.com") is None
    assert addresses() == {"typo@example.com": False}


def test_a_link_opened_on_another_device_confirms_after_signing_in(member, client):
    change_address(member.client, NEW)
    path = link_sent_to(NEW).removeprefix("http://testserver")
    assert "Sign in to confirm this address" in client.get(path).text
    page = client.post("/accounts/login/", {"login": "fern", "password": PASSWORD, "next": path}, follow=True)
    assert "Confirm this address" in page.text
    client.post(path)
    assert addresses() == {NEW: True}


def test_an_address_that_waits_to_replace_the_confirmed_one_gets_no_reset_link(fern):
    change_address(fern, NEW)
    ask_for_reset(NEW)
    assert link_sent_to(NEW) is None


def test_a_closed_account_gets_no_reset_link(fern):
    User.objects.update(is_active=False)
    ask_for_reset(OLD)
    assert link_sent_to(OLD) is None


def test_a_reset_link_ends_for_good_when_the_address_changes(fern):
    ask_for_reset(OLD)
    link = link_sent_to(OLD)
    for email in (NEW, OLD):
        change_address(fern, email)
        fern.post(link_sent_to(email))
        assert addresses() == {email: True}
        assert "no longer works" in Client().get(link, follow=True).text


def test_a_link_that_an_earlier_version_sent_to_an_unconfirmed_address_no_longer_works(db, client):
    user = User.objects.create_user("moss", "typo@example.com", PASSWORD)
    key = f"{user_pk_to_url_str(user)}-{EmailAwarePasswordResetTokenGenerator().make_token(user)}"
    assert "no longer works" in client.get(f"/accounts/password/reset/key/{key}/", follow=True).text


def test_a_curator_who_lost_the_password_confirms_their_address_and_then_resets(member, client):
    email = "root@example.com"
    client.force_login(User.objects.create_superuser("root", email.title(), PASSWORD))
    ask_for_reset(email)
    assert link_sent_to(email) is None
    assert f"{email} is not confirmed yet" in client.get("/accounts/").text

    press(client, "action_send", email)
    client.post(link_sent_to(email))
    ask_for_reset(email)
    assert "Hello, root" in reset(link_sent_to(email)).text
    assert "Hello, root" in sign_in(NEW_PASSWORD, email).text


def test_the_account_page_shows_a_corrected_address(member, client):
    assert "None yet" in member.client.get("/accounts/").text
    sign_up(client, email="typo@example.com")
    change_address(client, NEW)
    assert f"{NEW} is not confirmed yet" in client.get("/accounts/").text


@pytest.mark.parametrize("sends_mail", [True, False])
def test_no_page_tells_an_address_with_an_account_from_one_without(fern, stranger, settings, sends_mail):
    change_address(stranger.client, "waiting@example.com")
    settings.SENDS_MAIL = sends_mail

    def probe(name, email):
        visitor = Client()
        replies = [
            lambda: sign_in("a guess", email),
            lambda: sign_up(Client(), username=email),
            lambda: sign_up(visitor, username=name, email=email),
            lambda: sign_in(PASSWORD.upper(), email),
            lambda: press(visitor, "action_send", email),
            lambda: change_address(visitor, f"{name}@example.org"),
            lambda: change_address(visitor, email),
            *[lambda: ask_for_reset(email)] * 6,
        ]
        return [seen(reply(), EMAIL=email, NAME=name) for reply in replies]

    User.objects.create_user("named@example.com")
    unknown = probe("visitor0", "nobody@example.com")
    for number, email in enumerate([OLD, "waiting@example.com", "named@example.com"], 1):
        assert probe(f"visitor{number}", email) == unknown


@pytest.mark.parametrize("email", [OLD, "nobody@example.com"])
def test_an_unconfirmed_address_does_not_sign_in_whether_or_not_another_account_has_it(fern, email):
    sign_up(Client(), email=email, password1=NEW_PASSWORD)
    assert "sign in with your username" in sign_in(NEW_PASSWORD, email).text


def test_a_stranger_who_gives_an_address_first_does_not_keep_it_from_its_owner(member, stranger, client):
    change_address(stranger.client, NEW)
    strangers_link = link_sent_to(NEW)
    sign_up(client, email=NEW)
    assert f"You have confirmed {NEW}" in client.post(link_sent_to(NEW), follow=True).text
    assert "Hello, moss" in sign_in(PASSWORD, NEW).text

    stranger.client.post(strangers_link)
    mail.outbox.clear()
    ask_for_reset(NEW)
    (message,) = mail.outbox
    assert "password of moss" in message.body
