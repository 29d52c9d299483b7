"""The browser knows its member for as long as it should, and no longer."""

import json
import re

from django.contrib.sessions.models import Session
from django.templatetags.static import static
from playwright.sync_api import expect

from accounts.models import User
from play.models import Result
from tests.accounts.documents import PASSWORD, result
from tests.browser.accounts.members import expect_saved, mark, plant, sign_in, sign_up, stats, submit, sync
from tests.browser.storage import ERASE_STORAGE, FILL_STORAGE, HOLD_UP_SAVING
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]


def expect_forgotten(player, user):
    expect(player.page.get_by_role("link", name="Sign in")).to_be_visible()
    assert user.owner_key.hex not in json.dumps([player.storage(), player.page.context.cookies()])


def ask_to_delete(player):
    player.page.goto("/accounts/")
    submit(player, "Delete my account")
    player.page.get_by_label("Your password").fill(PASSWORD)


def test_a_member_whose_storage_was_erased_is_known_again_and_gets_their_history(signed_in):
    player = signed_in()
    plant(player, results=[result(FUTOSHIKI, context="practice")])
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:2])
    board = player.board()
    sync(player)
    player.page.goto(static("images/fern.svg"))
    player.page.evaluate(ERASE_STORAGE)
    # As in a browser that signed in before the site set these.
    player.page.context.clear_cookies(name=re.compile("^orderfern_"))

    player.open(FUTOSHIKI.path).expect_board(board)
    expect_saved(player)
    assert "Solves 1" in stats(player)
    assert not [key for key in player.storage() if ":guest:" in key]


def test_signing_in_on_the_way_to_the_stats_shows_the_members_and_offers_to_link(player, signed_in):
    laptop = signed_in()
    plant(laptop, results=[result(FUTOSHIKI)])
    stats(laptop)
    plant(player, results=[result(CASES["four-winds"])])
    player.page.goto("/accounts/login/?next=/stats/")
    player.page.get_by_label("Username or email").fill("fern")
    player.page.get_by_label("Password").fill(PASSWORD)
    player.press("Enter")
    expect(player.page.locator("[data-summary]")).to_contain_text("Futoshiki")
    player.button("Link to my account").click()
    expect(player.page.locator("[data-summary]")).to_contain_text("Four Winds")


def test_a_guest_with_no_room_left_can_sign_up_and_link(player):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    player.wait_until(lambda: not player.saved("unreported:"))
    player.page.evaluate(FILL_STORAGE)
    sign_up(player).button("Link to my account").click()
    expect(player.status).to_contain_text("Linked.")
    assert Result.objects.count() == 1


def test_signing_out_offline_clears_the_browser_and_ends_the_session_at_the_next_connection(player, fern):
    sign_in(player).open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    expect_saved(player)
    player.page.goto("/accounts/logout/", wait_until="networkidle")
    player.page.context.set_offline(True)
    submit(player, "Sign out")
    expect(player.page.get_by_role("heading", name="You are signed out")).to_be_visible()
    assert (Session.objects.count(), player.saved("result:")) == (1, [])

    later = player.new_tab()
    player.page.close()
    later.page.context.set_offline(False)
    assert "Nothing solved yet" in stats(later)
    expect_forgotten(later, fern)
    assert not Session.objects.exists()
    assert "Solves 1" in stats(sign_in(later))


def test_a_deletion_whose_reply_is_lost_still_clears_the_browser(signed_in, fern):
    player = signed_in()
    plant(player, results=[result(FUTOSHIKI)])
    ask_to_delete(player)
    player.page.route("**/delete/", lambda route: (route.fetch(), route.abort()))
    player.button("Delete for good").click()
    player.page.wait_for_url("/")
    expect_forgotten(player, fern)
    assert not User.objects.exists()


def test_a_deletion_that_ends_after_a_reload_and_its_sync_still_clears_the_browser(signed_in, fern):
    player = signed_in()
    plant(player, results=[result(FUTOSHIKI)])
    ask_to_delete(player)
    player.page.route("**/delete/", lambda route: None)
    with player.page.expect_request("**/delete/"):
        player.button("Delete for good").click()
    player.page.reload()
    expect_saved(player)
    User.objects.all().delete()
    player.page.wait_for_url("/")
    expect_forgotten(player, fern)


def test_a_deletion_that_never_arrived_says_so_and_cancel_forgets_the_password(signed_in):
    player = signed_in()
    ask_to_delete(player)
    player.page.route("**/delete/", lambda route: route.abort())
    player.button("Delete for good").click()
    expect(player.page.get_by_role("alert")).to_contain_text("could not be reached")
    player.button("Cancel").click()
    player.button("Delete my account").click()
    expect(player.page.get_by_label("Your password")).to_have_value("")
    assert User.objects.exists()


def test_another_device_is_told_that_the_account_is_gone(signed_in, fern):
    player = signed_in()
    plant(player, results=[result(FUTOSHIKI)])
    stats(player)
    User.objects.all().delete()
    player.page.goto("/learn/")
    with player.page.expect_download() as download:
        player.button("Download my progress").click()
    assert len(json.loads(download.value.path().read_text())["results"]) == 1
    player.expect_accessible()
    player.button("Not now").click()
    expect(mark(player)).to_have_text("Account deleted")
    mark(player).click()
    player.button("Clear and sign out").click()
    player.page.wait_for_url("/")
    expect_forgotten(player, fern)


def test_the_history_of_an_account_that_is_gone_can_be_linked_to_a_new_one(signed_in, fern):
    player = signed_in()
    plant(player, results=[result(FUTOSHIKI)])
    stats(player)
    User.objects.all().delete()
    player.page.goto("/learn/")
    player.button("Not now").click()
    sign_up(player).button("Link to my account").click()
    expect(player.status).to_contain_text("Linked.")
    assert (Result.objects.count(), fern.owner_key.hex in json.dumps(player.storage())) == (1, False)


def test_a_deletion_that_failed_does_not_erase_the_browser_later(signed_in):
    player = signed_in()
    player.page.clock.install()
    ask_to_delete(player)
    player.page.context.set_offline(True)
    player.button("Delete for good").click()
    expect(player.page.get_by_role("alert")).to_contain_text("may or may not")
    player.page.clock.fast_forward("01:00")
    player.page.context.set_offline(False)
    sync(player)
    User.objects.all().delete()
    player.page.goto("/learn/")
    expect(player.page.get_by_role("dialog", name="This account no longer exists")).to_be_visible()


def test_signing_out_warns_of_moves_that_another_tab_holds_only_in_memory(signed_in):
    player = signed_in().open(FUTOSHIKI.path)
    sync(player)
    other = player.new_tab()
    other.page.goto("/accounts/logout/", wait_until="networkidle")
    player.page.context.set_offline(True)
    player.page.evaluate(HOLD_UP_SAVING)
    player.play(FUTOSHIKI.moves[:2])
    expect(mark(player)).to_have_text("Not yet in your account")
    submit(other, "Sign out")
    expect(other.page.get_by_role("dialog")).to_contain_text("not in your account yet")


def test_signing_out_warns_of_drafts_which_only_this_browser_holds(signed_in):
    player = signed_in()
    player.page.goto("/enter/")
    expect(player.page.locator("[inert]")).to_have_count(0)
    player.squares.first.focus()
    player.press("1")
    player.page.goto("/accounts/logout/")
    submit(player, "Sign out")
    expect(player.page.get_by_role("dialog")).to_contain_text("Signing out erases your drafts")
    player.button("Sign out anyway").click()
    expect_forgotten(player, User.objects.get())
