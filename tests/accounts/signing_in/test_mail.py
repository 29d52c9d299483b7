import smtplib

import pytest
from django.core import mail
from django.core.mail.backends.locmem import EmailBackend
from django.test import Client

from tests.accounts.signing_in.steps import (
    NEW_PASSWORD,
    ask_for_reset,
    change_address,
    change_password,
    give_confirmed_address,
    mail_to,
    press,
    seen,
    sign_in,
    sign_up,
)

EMAIL = "moss@example.com"
SENT = "We have sent"


@pytest.fixture(params=[ConnectionRefusedError(), TimeoutError(), smtplib.SMTPDataError(451, "Later")], ids=repr)
def mail_down(request, monkeypatch):
    """Calling it brings the server back."""

    def refuse(*_):
        raise request.param

    monkeypatch.setattr(EmailBackend, "send_messages", refuse)
    return monkeypatch.undo


def test_with_mail_down_no_page_says_that_a_link_was_sent_and_it_can_be_asked_for_again(member, client, mail_down):
    pages = [sign_up(client, email=EMAIL), press(client, "action_send", EMAIL), change_address(member.client, EMAIL)]
    assert "Hello, moss" in pages[0].text
    for page in pages:
        assert "could not be sent" in page.text
        assert page.text.count('role="alert">') - page.text.count('role="alert"></p>') == 1
    mail_down()
    assert SENT in press(client, "action_send", EMAIL).text
    assert len(mail.outbox) == 1


def test_with_mail_down_the_reset_page_says_so_to_every_address(member, mail_down):
    give_confirmed_address(member.user, EMAIL)
    known, unknown = ask_for_reset(EMAIL), ask_for_reset("nobody@example.com")
    assert seen(known) == seen(unknown)
    assert "could not be sent" in known.text
    assert SENT not in known.text


def test_with_mail_down_a_password_changes_and_the_page_says_that_nobody_was_told(member, mail_down):
    give_confirmed_address(member.user, EMAIL)
    assert f"could not send an email to tell {EMAIL}" in change_password(member.client).text
    assert "Hello, fern" in sign_in(NEW_PASSWORD).text


def test_a_site_without_mail_says_so_before_it_is_asked(member, client, settings):
    settings.SENDS_MAIL = False
    pages = [client.get("/accounts/signup/"), client.get("/accounts/password/reset/"), sign_up(client, email=EMAIL)]
    pages.append(client.get("/accounts/email/"))
    for page in pages:
        assert "This site does not send email" in page.text
        assert "Send the link" not in page.text
        assert SENT not in page.text


def test_sending_the_link_again_sends_it_or_says_why_not(member, client, time_machine):
    assert SENT in sign_up(client, email=EMAIL).text
    page = press(client, "action_send", EMAIL).text
    assert ("less than a minute ago" in page, SENT in page, len(mail.outbox)) == (True, False, 1)
    time_machine.shift(61)
    assert SENT in press(client, "action_send", EMAIL).text
    assert len(mail.outbox) == 2


def test_one_network_can_neither_flood_an_address_nor_keep_its_link_from_another(member):
    pages = [sign_up(Client(), username=f"moss{number}", email=EMAIL).text for number in range(11)]
    assert "Too many links" in pages[-1]
    assert len(mail_to(EMAIL)) == 10
    assert SENT in sign_up(Client(REMOTE_ADDR="192.0.2.1"), email=EMAIL).text
