from django.template.loader import render_to_string
from playwright.sync_api import expect

from puzzles.models import Report
from tests.cases import CASES


def test_a_first_visit_reaches_a_board_in_one_tap_and_its_rules_in_another(phone):
    phone.page.goto("/")
    phone.page.get_by_role("link", name="Play Daily 4×4").tap()
    phone.ready().button("Rules").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("points at the smaller digit")


def test_a_link_to_faulty_clues_shows_the_verdict_instead_of_a_game(player):
    for code, verdict in [("w133a1", "no solution"), ("w1221b1", "several solutions")]:
        player.page.goto(f"/p/{code}/")
        expect(player.page.get_by_role("heading", level=1)).to_have_text(f"This puzzle has {verdict}")
        expect(player.squares).to_have_count(0)


def test_the_finish_panel_shows_how_the_time_compares(player, cases):
    words = render_to_string("play/comparison.html", {"percent": 90})
    player.page.route("**/finish/", lambda route: route.fulfill(body=words))
    player.open(cases.path).play(cases.moves)
    expect(player.page.get_by_role("region", name="Solved")).to_contain_text("Faster than 90% of the players")


def test_a_pressed_button_keeps_its_label_in_forced_colours(device):
    player = device(forced_colors="active").open(CASES["futoshiki"].path)
    player.press("n")
    notes = player.page.get_by_role("button", pressed=True)
    labelled = notes.screenshot()
    # A label on a plate of its own colour looks the same with its letters in another order.
    notes.evaluate("button => { button.lastChild.data = 'Nteos' }")
    assert notes.screenshot() != labelled


def test_the_report_form_comes_when_asking_for_it_is_the_first_press_on_a_page(player):
    player.page.route("**/htmx*.js", lambda route: None)  # Held up until the route is lifted.
    player.open("/daily/").button("Report a problem").click()
    dialog = player.page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    player.page.unroute("**/htmx*.js")
    expect(dialog.get_by_role("radio").first).to_be_visible()
    expect(dialog.get_by_role("heading")).to_be_focused()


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
