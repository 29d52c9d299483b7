from playwright.sync_api import expect

from puzzles.kinds.reading import read_puzzles
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES


def dialog(player):
    return player.page.get_by_role("dialog", name="Download or embed")


def copied(player, button):
    player.button(button).click()
    section = dialog(player).locator("section", has=player.button(button))
    expect(section.get_by_role("status")).to_have_text("Copied, ready to paste.")
    return player.page.evaluate("navigator.clipboard.readText()")


def test_a_board_downloads_and_copies_from_a_phones_more(device, cases):
    phone = device(**SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"]).open(cases.path)
    phone.button("More").click()
    phone.button("Download").click()
    for suffix, start in [("png", b"\x89PNG"), ("svg", b"<svg")]:
        with phone.page.expect_download() as download:
            dialog(phone).get_by_role("link", name=f"Download {suffix.upper()}").click()
        assert download.value.suggested_filename.endswith(suffix)
        assert download.value.path().read_bytes().startswith(start)
    (reading,) = read_puzzles(copied(phone, f"Copy {cases.kind.line_name}"))
    assert reading.puzzle == cases.puzzle
    phone.expect_accessible()
    phone.expect_no_sideways_scroll()


def test_a_daily_embeds_as_its_series_or_as_this_puzzle(device, site):
    player = device(permissions=["clipboard-read", "clipboard-write"]).open("/daily/")
    player.button("Embed").click()
    assert copied(player, "Copy embed code").startswith(f'<iframe src="{site}/embed/daily/4x4/" title="Daily 4×4"')
    player.page.get_by_label("Always this puzzle").check()
    assert copied(player, "Copy embed code").startswith(f'<iframe src="{site}/embed/{player.data["code"]}/"')
    player.expect_accessible()

    player.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    player.button("Copy embed code").click()
    expect(dialog(player)).to_contain_text("It is selected")
    expect(player.page.get_by_role("textbox", name="Embed code")).to_be_focused()


def test_the_dialog_says_what_failed_and_works_afterwards(player):
    player.open(CASES["futoshiki"].path).page.route("**/export/", lambda route: route.abort())
    player.button("Download").click()
    expect(player.status).to_contain_text("could not be reached")
    expect(dialog(player)).to_contain_text("This needs a connection.")
    player.press("Escape")
    player.page.unroute("**/export/")
    player.button("Embed").click()

    link = dialog(player).get_by_role("link", name="Download PNG")
    player.page.route("**/board.png", lambda route: route.fulfill(status=429, content_type="text/plain", body="Wait."))
    expect(link).to_be_visible()
    player.page.wait_for_load_state("networkidle")
    link.click()
    expect(dialog(player)).to_contain_text("Wait.")
    player.page.unroute("**/board.png")
    with player.page.expect_download():
        link.click()
