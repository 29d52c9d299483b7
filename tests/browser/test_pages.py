from playwright.sync_api import expect

from puzzles.models import Report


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
