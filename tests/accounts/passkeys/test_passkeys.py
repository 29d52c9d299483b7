import json

import pytest
from allauth.mfa.models import Authenticator
from django.core import mail
from django.test import Client
from django.utils.html import strip_tags

from accounts.models import User
from accounts.passkeys.adapter import NOT_ACCEPTED
from tests.accounts.documents import PASSWORD
from tests.accounts.passkeys.device import PASSKEYS, PRESENT, Device
from tests.accounts.signing_in import steps

EMAIL = "fern@example.com"
YEAR = 365 * 24 * 60 * 60


@pytest.fixture
def phone(member):
    return Device(member).add("Phone")


def names():
    return [str(passkey) for passkey in Authenticator.objects.order_by("pk")]


def remove(device, **proof):
    return device.send(f"{Authenticator.objects.earliest('pk').pk}/remove", **proof)


def test_each_of_several_passkeys_signs_in_as_a_password_does(member, phone):
    devices = [phone, Device(member).add(), Device(member).add()]
    assert names() == ["Phone", "Passkey 1", "Passkey 2"]
    for reply in [*(device.sign_in() for device in devices), steps.sign_in(PASSWORD)]:
        assert reply.redirect_chain == [("/accounts/", 302)]
        assert "Hello, fern" in reply.text
        assert reply.client.cookies["orderfern_owner"].value.startswith(f"{member.owner}.")
        assert reply.client.cookies["sessionid"]["max-age"] == YEAR


def test_a_passkey_leads_on_to_the_page_that_was_asked_for_but_to_no_other_site(phone):
    assert phone.sign_in(next="/stats/").redirect_chain == [("/stats/", 302)]
    assert phone.sign_in(next="https://example.com/").redirect_chain == [("/accounts/", 302)]
    refused = phone.sign_in(next="/stats/", credential="{}")
    assert refused.redirect_chain == [("/accounts/login/?next=%2Fstats%2F", 302)]


def test_a_guests_challenge_is_stored_for_ten_minutes_and_does_not_shorten_a_sign_in(db, client):
    assert client.post(f"{PASSKEYS}challenge/").cookies["sessionid"]["max-age"] == 600
    steps.sign_up(client)
    assert client.session.get_expiry_age() == YEAR


@pytest.mark.parametrize("fault", [{"origin": "https://example.com"}, {"flags": PRESENT}, {"id": b"another"}])
def test_a_passkey_from_another_site_or_device_or_with_no_lock_is_refused(phone, fault):
    vars(phone).update(fault)
    assert NOT_ACCEPTED in phone.sign_in().text


def test_a_signature_serves_once(phone, client):
    signed = phone.get(client)
    assert client.post(f"{PASSKEYS}sign-in/", {"credential": signed}).url == "/accounts/"
    assert NOT_ACCEPTED in phone.sign_in(credential=signed).text
    proof = phone.get(phone.member.client)
    assert [phone.send("begin", proof=proof).status_code for _ in range(2)] == [200, 400]


def test_a_closed_account_stays_closed(phone):
    User.objects.update(is_active=False)
    assert "This account is closed" in phone.sign_in().text


def test_a_passkey_is_no_second_factor_and_stands_in_the_way_of_nothing(member, phone):
    assert "We have sent a link" in steps.change_address(member.client, EMAIL).text
    Device(member).add("With an unconfirmed address")
    assert member.client.get("/accounts/reauthenticate/").status_code == 200
    member.client.post("/accounts/delete/", {"owner": member.owner, "password": PASSWORD})
    assert (User.objects.count(), names()) == (0, [])


@pytest.mark.parametrize("page", ["", "authenticate/", "totp/activate/", "recovery-codes/", "webauthn/add/"])
def test_no_page_for_second_factors_is_reachable(member, page):
    assert member.client.get(f"/accounts/2fa/{page}").status_code == 404


def test_every_change_asks_again_even_just_after_another(member, phone):
    member.client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert phone.send("begin").text == remove(phone).text == "Please enter your password."
    assert phone.send("begin", password="no").text == remove(phone, password="no").text
    assert remove(phone, password="no").text == "That password is not correct."
    assert names() == ["Phone"]


def test_only_a_challenge_that_took_a_proof_adds_a_passkey_and_only_one(member):
    first, second = Device(member), Device(member)
    first.send("begin", password=PASSWORD)
    assert second.send("add", credential=second.create(second.send("challenge").json())).status_code == 400
    options = first.send("begin", password=PASSWORD).json()
    assert [each.send("add", credential=each.create(options)).status_code for each in (first, second)] == [204, 400]


def test_a_passkey_of_ones_own_stands_in_for_the_password(member, stranger, phone):
    assert remove(phone, proof=Device(stranger).add("Theirs").get(member.client)).text == NOT_ACCEPTED
    laptop = Device(member).add("Laptop", proof=phone.get(member.client))
    assert remove(laptop, proof=laptop.get(member.client)).status_code == 204
    assert names() == ["Theirs", "Laptop"]
    assert NOT_ACCEPTED in phone.sign_in().text


def test_nobody_else_removes_a_passkey(member, stranger, phone):
    assert remove(Device(stranger), password=PASSWORD).status_code == 404
    assert "Phone" not in stranger.client.get(PASSKEYS).text
    member.client.logout()
    assert remove(phone, password=PASSWORD).status_code == 401
    assert names() == ["Phone"]


def test_wrong_passwords_here_count_with_all_others_and_do_not_stop_a_passkey(phone):
    for _ in range(5):
        phone.send("begin", password="no")
    assert remove(phone, password=PASSWORD).text.startswith("Too many failed tries.")
    assert "Hello" not in steps.sign_in(PASSWORD).text
    assert "Hello, fern" in phone.sign_in().text


def test_only_a_confirmed_address_is_told_and_a_name_stays_text(member):
    steps.change_address(member.client, "typo@example.com")
    mail.outbox.clear()
    Device(member).add("<b>Old</b> & new")
    assert "&lt;b&gt;Old&lt;/b&gt; &amp; new" in member.client.get(PASSKEYS).text
    steps.give_confirmed_address(member.user)
    remove(Device(member).add("Phone"), password=PASSWORD)
    assert [(message.to, message.subject) for message in mail.outbox] == [
        ([EMAIL], "A passkey was added to your Orderfern account"),
        ([EMAIL], "A passkey was removed from your Orderfern account"),
    ]
    assert "The passkey named “<b>Old</b> & new” can no longer sign in as fern" in mail.outbox[1].body
    assert "<b>" not in mail.outbox[1].alternatives[0].content


@pytest.mark.parametrize(("choice", "left"), [({"remove_passkeys": "on"}, []), ({}, ["Phone"])])
def test_a_reset_offers_to_remove_the_passkeys(member, phone, client, choice, left):
    steps.give_confirmed_address(member.user)
    steps.ask_for_reset(EMAIL)
    page = client.get(steps.link_sent_to(EMAIL)).url
    assert client.get(page).context["form"]["remove_passkeys"].value() is True
    assert "Hello, fern" in client.post(page, steps.NEW_PASSWORDS | choice, follow=True).text
    assert names() == left


def test_a_member_without_a_password_cannot_set_one_unchecked(member, phone):
    member.user.set_unusable_password()
    member.user.save()
    client = phone.sign_in().client
    assert client.post("/accounts/password/set/", steps.NEW_PASSWORDS).status_code == 405
    assert "Your account has no password." in client.get("/accounts/password/change/", follow=True).text
    assert not User.objects.get().has_usable_password()


def test_an_account_holds_twenty(member):
    devices = [Device(member).add() for _ in range(20)]
    assert devices[0].send("begin", password=PASSWORD).text.startswith("An account holds at most 20 passkeys.")


def damaged(text):
    yield from ("", "{", "null", "1", '"a"', "[1]", "[" * 5000, '{"response": 1}', text + " " * 16_000)
    whole = json.loads(text)
    for name in whole["response"]:
        for junk in (None, 1, [], "", "AAAA", "oA", whole["response"][name][:40] + "A"):
            if name != "userHandle" or "signature" in whole["response"]:
                yield json.dumps(whole | {"response": whole["response"] | {name: junk}})


def test_a_damaged_credential_is_refused_in_words(member, phone, client):
    for junk in damaged(phone.get(client)):
        assert NOT_ACCEPTED in client.post(f"{PASSKEYS}sign-in/", {"credential": junk}, follow=True).text, junk
    laptop = Device(member)
    for junk in damaged(laptop.create(laptop.send("begin", password=PASSWORD).json())):
        laptop.send("begin", password=PASSWORD)
        assert laptop.send("add", credential=junk).text == "The passkey could not be added. Please try again."
    assert names() == ["Phone"]


def test_only_the_checked_parts_of_a_credential_are_stored(member):
    device = Device(member)
    credential = json.loads(device.create(device.send("begin", password=PASSWORD).json()))
    device.send("add", credential=json.dumps(credential | {"more": "\0", "clientExtensionResults": {"a": "\0"}}))
    assert "\\u0000" not in json.dumps(Authenticator.objects.get().data)
    assert "Hello, fern" in device.sign_in().text


@pytest.mark.parametrize(
    ("host", "link"),
    [("127.0.0.1:8000", "http://localhost:8000"), ("[::1]", "http://localhost"), ("192.0.2.1:8000", None)],
)
def test_at_an_ip_address_the_pages_say_why_there_are_no_passkeys(member, phone, settings, host, link):
    settings.ALLOWED_HOSTS = ["*"]
    for client, path in ((Client(), "/accounts/login/"), (member.client, PASSKEYS)):
        page = client.get(path, HTTP_HOST=host).text
        assert "Passkeys need a host name" in page
        assert "data-needs-passkeys" not in page
        assert f'href="{link}{path}"' in page if link else "localhost" not in page
    assert "Remove the passkey" in page


def test_the_admin_calls_a_passkey_a_passkey(phone, admin_client):
    passkeys = "/admin/mfa/authenticator/"
    for path in ["/admin/mfa/", passkeys, f"{passkeys}{Authenticator.objects.get().pk}/delete/"]:
        words = strip_tags(admin_client.get(path).text).lower()
        assert "passkey" in words
        assert "authenticator" not in words


def test_an_administrator_can_remove_a_passkey_but_not_write_one(phone, admin_client):
    page = f"/admin/mfa/authenticator/{Authenticator.objects.get().pk}"
    assert "Phone" in admin_client.get(f"{page}/change/").text
    assert admin_client.get("/admin/mfa/authenticator/add/").status_code == 403
    assert admin_client.post(f"{page}/change/").status_code == 403
    admin_client.post(f"{page}/delete/", {"post": "yes"})
    assert names() == []
