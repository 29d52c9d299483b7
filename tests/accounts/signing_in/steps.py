"""What a person does on the account pages."""

import re

from allauth.account.models import EmailAddress
from django.core import mail
from django.test import Client

from tests.accounts.documents import PASSWORD

NEW_PASSWORD = "a brand new frond"
NEW_PASSWORDS = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


def sign_up(client, **fields):
    return client.post("/accounts/signup/", {"username": "moss", "password1": PASSWORD} | fields, follow=True)


def sign_in(password, name="fern", **options):
    return Client().post("/accounts/login/", {"login": name, "password": password}, follow=True, **options)


def give_confirmed_address(user, email="fern@example.com"):
    EmailAddress.objects.create(user=user, email=email, verified=True).set_as_primary()


def change_address(client, email, password=PASSWORD):
    return client.post("/accounts/email/", {"email": email, "password": password, "action_add": ""}, follow=True)


def change_password(client, old=PASSWORD):
    return client.post("/accounts/password/change/", {"oldpassword": old} | NEW_PASSWORDS, follow=True)


def press(client, action, email):
    return client.post("/accounts/email/", {"email": email, action: ""}, follow=True)


def ask_for_reset(email):
    return Client().post("/accounts/password/reset/", {"email": email}, follow=True)


def reset(link):
    client = Client()
    return client.post(client.get(link).url, NEW_PASSWORDS, follow=True)


def mail_to(email):
    return [message for message in mail.outbox if message.to == [email]]


def link_sent_to(email):
    """The link in the latest email to this address, if it holds one."""
    return next(iter(re.findall(r"http://\S+", mail_to(email)[-1].body)), None)


def seen(reply, **stand_ins):
    """All that a visitor can tell from a reply, less random keys and what they typed themselves."""
    text = re.sub(r'"\w{32}"|"\w{64}"', '""', reply.text)
    for name, typed in stand_ins.items():
        text = text.replace(typed, name)
    return reply.status_code, reply.redirect_chain, sorted(reply.client.cookies), text
