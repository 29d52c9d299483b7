"""Passkeys, on Chromium's virtual authenticator."""

import pytest
from playwright.sync_api import expect

from play.models import Result
from tests.accounts.documents import PASSWORD, result
from tests.browser.accounts.members import expect_saved, plant, sign_in, submit
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES


class Authenticator:
    def __init__(self, player):
        self.devtools = player.page.context.new_cdp_session(player.page)
        self.devtools.send("WebAuthn.enable")
        options = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
        options |= {"hasUserVerification": True, "isUserVerified": True}
        self.id = self.devtools.send("WebAuthn.addVirtualAuthenticator", {"options": options})

    def passkeys(self):
        return self.devtools.send("WebAuthn.getCredentials", self.id)["credentials"]


@pytest.fixture
def owner(device, fern):
    """Is at the list of passkeys, on a device that can make one."""
    player = sign_in(device(**SMALL_PHONE))
    player.authenticator = Authenticator(player)
    player.page.get_by_role("link", name="Passkeys").click()
    return player


def add(player, name="Phone", password=PASSWORD):
    expect(player.page.locator("[data-module][inert]")).to_have_count(0)
    form = player.page.get_by_role("form", name="Add a passkey")
    form.get_by_label("Name").fill(name)
    form.get_by_label("Your password").fill(password)
    player.button("Add a passkey").click()


def expect_alert(player, text):
    expect(player.page.get_by_role("alert").filter(has_text=text)).to_be_visible()


def sign_out(player):
    player.page.goto("/accounts/logout/")
    submit(player, "Sign out")
    expect(player.page.get_by_role("heading", name="Today’s puzzles")).to_be_visible()


def test_a_passkey_signs_in_and_the_guests_progress_is_offered_for_linking(owner, fern):
    add(owner)
    expect_alert(owner, "Your passkey was added.")
    [passkey] = owner.authenticator.passkeys()
    assert (passkey["rpId"], passkey["userName"], passkey["isResidentCredential"]) == ("localhost", "fern", True)
    sign_out(owner)
    plant(owner, results=[result(CASES["futoshiki"])])
    owner.page.goto("/accounts/login/")
    owner.button("Use a passkey").click()
    owner.button("Link to my account").click()
    expect(owner.status).to_contain_text("Linked.")
    expect_saved(owner)
    assert Result.objects.get().user == fern


def test_a_wrong_password_makes_no_passkey_and_a_device_makes_only_one(owner):
    add(owner, password="a wrong guess")
    expect_alert(owner, "That password is not correct.")
    assert owner.authenticator.passkeys() == []
    add(owner, name="W" * 40)
    expect_alert(owner, "Your passkey was added.")
    add(owner)
    expect_alert(owner, "This device has a passkey for your account already.")
    expect(owner.page.locator("#add-password")).to_have_value("")
    owner.expect_no_sideways_scroll()
    owner.expect_accessible()


def test_a_passkey_confirms_its_own_removal_and_then_opens_nothing(owner):
    add(owner)
    expect_alert(owner, "Your passkey was added.")
    expect(owner.page.locator("[data-module][inert]")).to_have_count(0)
    owner.button("Remove Phone").click()
    owner.expect_accessible()
    owner.page.get_by_role("dialog").get_by_role("button", name="Confirm with a passkey instead").click()
    expect_alert(owner, "Your passkey was removed.")
    sign_out(owner)
    owner.page.goto("/accounts/login/")
    owner.button("Use a passkey").click()
    expect_alert(owner, "That passkey was not accepted.")


def test_after_a_try_with_no_passkey_the_password_still_signs_in(player, fern):
    Authenticator(player)
    player.page.goto("/accounts/login/")
    player.button("Use a passkey").click()
    expect(player.page.get_by_text("No passkey was used.")).to_be_visible()
    expect_saved(sign_in(player))


def test_where_passkeys_cannot_work_the_page_says_why(player, site, settings):
    settings.ALLOWED_HOSTS = ["localhost", "127.0.0.1"]
    player.page.goto(site.replace("localhost", "127.0.0.1") + "/accounts/login/")
    expect(player.button("Use a passkey")).to_be_hidden()
    player.page.get_by_role("link", name="open it at localhost").click()
    expect(player.button("Use a passkey")).to_be_enabled()
    player.page.add_init_script("delete window.PublicKeyCredential")
    player.page.reload()
    expect(player.page.get_by_text("This browser cannot use passkeys.")).to_be_visible()
    expect(player.button("Use a passkey")).to_be_hidden()
