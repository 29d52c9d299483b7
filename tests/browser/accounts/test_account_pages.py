from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from tests.accounts.documents import PASSWORD, other_puzzles, result
from tests.browser.accounts.members import expect_saved, mark, plant, stats
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]


def test_stats_are_accessible_and_fit_a_small_phone(signed_in):
    phone, today = signed_in(**SMALL_PHONE), timezone.now().date()
    solves = [
        result(FUTOSHIKI, today - timedelta(n), preset="4-easy", clock=9000 * n, finishedAt=9 - n, **puzzle)
        for n, puzzle in enumerate(other_puzzles(FUTOSHIKI, 7), start=1)
    ]
    plant(phone, results=solves)
    stats(phone)
    expect(phone.page.get_by_role("img", name="Your last 7 unassisted times, between 0:09 and 1:03")).to_be_visible()
    phone.page.get_by_text("Latest times").click()
    expect(phone.page.get_by_role("article").get_by_role("row")).to_have_count(8)
    phone.expect_no_sideways_scroll()
    phone.expect_accessible()


def test_a_form_with_errors_is_accessible_and_fits_a_small_phone(device):
    phone = device(**SMALL_PHONE)
    phone.page.goto("/accounts/signup/")
    phone.page.get_by_label("Username").fill("fern")
    phone.page.get_by_label("Password").fill("password")
    phone.button("Create account").click()
    expect(phone.page.get_by_text("This password is too common")).to_be_visible()
    phone.expect_no_sideways_scroll()
    phone.expect_accessible()


def test_a_guests_board_loads_no_account_script_and_sets_no_cookie(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    assert not [url for url in fetched if "/account/" in url or "/sync/" in url]
    assert not player.page.context.cookies()


def test_a_members_masthead_leads_to_the_account_and_fits(signed_in):
    member = signed_in()
    member.page.goto("/about/")
    expect_saved(member)
    for width in (320, 896):
        member.page.set_viewport_size({"width": width, "height": 640})
        expect(mark(member)).to_be_visible()
        member.expect_no_sideways_scroll()
    account = member.page.get_by_role("banner").get_by_role("link", name="Account", exact=True)
    expect(account).to_have_attribute("href", "/accounts/")


def test_a_second_press_does_not_send_a_form_again(player):
    sent = []
    # With "no content" the page stays, as it does while a slow server is at work.
    player.page.goto("/accounts/signup/", wait_until="networkidle")
    player.page.route("**/signup/", lambda route: (sent.append(route.request), route.fulfill(status=204)))
    player.page.clock.install()
    player.page.get_by_label("Username").fill("bracken")
    player.page.get_by_label("Password").fill(PASSWORD)
    player.button("Create account").click()
    player.button("Create account").click()
    player.page.unroute("**/signup/")
    assert len(sent) == 1

    player.page.clock.fast_forward("00:20")
    player.button("Create account").click()
    expect(player.page.get_by_role("heading", name="Hello, bracken")).to_be_visible()
