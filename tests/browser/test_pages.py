import pytest
from playwright.sync_api import expect

from puzzles.kinds.registry import KINDS
from puzzles.models import Report
from tests.browser.player import PHONE

PAGES = ["/", "/daily/4x4/calendar/", "/p/nonsense/", "/nowhere/"] + [
    f"/{slug}/{page}" for slug in KINDS for page in ("", "how-to-play/")
]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_accessible_and_fits_a_small_phone(device, site, scheme):
    phone = device(**PHONE | {"viewport": {"width": 320, "height": 568}}, color_scheme=scheme)
    hosts = set()
    phone.page.on("request", lambda request: hosts.add("/".join(request.url.split("/")[:3])))
    for path in PAGES:
        phone.page.goto(path)
        expect(phone.page.locator("form[inert]")).to_have_count(0)
        phone.expect_no_sideways_scroll()
        phone.expect_accessible()
    assert hosts == {site}


def test_a_first_visit_reaches_a_board_in_one_tap_and_its_rules_in_another(phone):
    phone.page.goto("/")
    phone.page.get_by_role("link", name="Play Daily 4×4").tap()
    phone.ready().button("Rules").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("points at the smaller digit")


def test_a_player_reports_a_puzzle(player):
    player.open("/daily/").button("Report a problem").click()
    dialog = player.page.get_by_role("dialog")
    dialog.get_by_role("radio").first.check()
    dialog.get_by_role("textbox").press_sequentially("<b>up</b> 1")
    player.expect_accessible()
    player.page.route("**/report/", lambda route: route.abort(), times=1)
    player.button("Send report").click()
    expect(dialog.get_by_role("alert")).to_contain_text("could not be reached")
    player.button("Send report").click()
    expect(dialog).to_contain_text("Thank you")
    assert Report.objects.get().text == "<b>up</b> 1"
