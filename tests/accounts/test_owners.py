from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts.models import User


def change_the_password(member):
    member.user.set_password("quite another one")
    member.user.save()


def empty_the_session(member):
    session = member.client.session
    session.clear()
    session.save()


ENDINGS = {
    "new password": change_the_password,
    "deactivated": lambda member: User.objects.update(is_active=False),
    "expired": lambda member: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
    "signed out": lambda member: Session.objects.all().delete(),
    "a guest's session": empty_the_session,
    "damaged": lambda member: Session.objects.update(session_data=Session.objects.get().session_data[:-2]),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_sign_in_that_django_has_ended_cannot_sync(member, ending):
    assert member.send().status_code == 200
    ENDINGS[ending](member)
    assert member.send().status_code == 401
    assert member.client.get("/accounts/").status_code == 302


def test_a_session_syncs_until_its_last_minute(member):
    Session.objects.update(expire_date=timezone.now() + timedelta(minutes=1))
    assert member.send().status_code == 200


@pytest.mark.parametrize("owner", ["", "None", "fern", "' OR 1=1", "%s"])
def test_an_owner_that_is_nobodys_is_not_the_sessions(member, owner):
    assert member.send(owner=owner).status_code == 409


@pytest.mark.parametrize("cookie", ["x" * 32, '"\\000' + "x" * 31 + '"'])
def test_a_refusal_leaves_the_cookie_alone_in_case_a_newer_one_has_come(member, cookie):
    reply = member.send(Client(headers={"Cookie": f"sessionid={cookie}"}))
    assert (reply.status_code, "sessionid" in reply.cookies) == (401, False)


def test_a_session_cookie_with_a_nul_is_a_guests(db):
    assert Client(headers={"Cookie": 'sessionid="\\000' + "x" * 31 + '"'}).get("/accounts/").status_code == 302


def test_every_device_is_told_that_a_deleted_account_is_gone(member, stranger):
    member.user.delete()
    assert {member.send(each).status_code for each in (member.client, stranger.client, Client())} == {410}
