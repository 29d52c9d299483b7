"""The list of solves, for a member."""

from django.test import Client
from playwright.sync_api import expect

from tests.accounts.documents import log, post, result
from tests.browser.accounts.members import sync
from tests.cases import CASES

FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], CASES["four-winds"]


def send(fern, **documents):
    """As another device would."""
    client = Client()
    client.force_login(fern)
    assert post(client, "/sync/", {"owner": fern.owner_key.hex, "since": 0} | documents).status_code == 200


def links_and_notes(player):
    return player.page.locator("[data-list] :is(a, .no-log)")


def test_a_new_device_says_that_it_is_fetching_and_then_which_solves_have_a_log(signed_in, fern):
    old, new = result(FUTOSHIKI, finishedAt=1), result(FOUR_WINDS, finishedAt=2)
    send(fern, results=[old, new], logs=[log(FOUR_WINDS, attempt=new["attempt"])])
    player, waiting = signed_in(), []
    player.page.route("**/sync/", lambda route: waiting.append(route), times=1)
    player.page.goto("/solves/")
    expect(player.status).to_have_text("Fetching your solves from your account…")
    expect(player.page.get_by_text("Nothing solved yet")).to_be_hidden()

    player.wait_until(lambda: waiting)
    waiting[0].continue_()
    expect(links_and_notes(player)).to_have_text(["Review", "No log to review"])
    expect(player.status).to_be_empty()
    assert player.saved("log:") == []

    send(fern, logs=[log(FUTOSHIKI, attempt=old["attempt"])])
    sync(player)
    expect(links_and_notes(player)).to_have_text(["Review", "Review"])


def test_no_solve_is_said_to_lack_a_log_while_the_account_cannot_be_asked(signed_in, fern):
    send(fern, results=[result(FUTOSHIKI)])
    player = signed_in()
    player.page.goto("/solves/")
    expect(links_and_notes(player)).to_have_text(["No log to review"])
    player.page.route("**/sync/**", lambda route: route.abort())
    player.page.reload()
    expect(player.status).to_contain_text("Your account could not be reached")
    expect(links_and_notes(player)).to_have_text(["Review"])


def test_a_member_is_told_that_nothing_is_solved_only_once_the_account_has_said_so(signed_in):
    player = signed_in()
    nothing = player.page.get_by_text("Nothing solved yet")
    player.page.route("**/sync/", lambda route: route.abort())
    player.page.goto("/solves/")
    expect(player.status).to_contain_text("Your account could not be reached")
    expect(nothing).to_be_hidden()
    player.page.unroute("**/sync/")
    sync(player)
    expect(nothing).to_be_visible()
