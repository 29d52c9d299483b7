import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from puzzles.banks.schedule import SERIES
from puzzles.kinds.registry import encode
from puzzles.models import Bank, Report
from tests.cases import CASES
from tests.clocks import NOON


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


def test_a_bar_of_four_places_leads_everywhere_on_a_phone(phone):
    phone.page.goto("/about/")
    places = phone.page.get_by_role("navigation", name="Site").get_by_role("link")
    expect(places).to_have_text(["Today", "Play", "Learn", "You"])
    for place in places.all():
        expect(place).to_be_in_viewport(ratio=0.99)
        place.tap()
        expect(place).to_have_attribute("aria-current", "true")
        phone.expect_accessible()


def test_each_help_in_more_says_what_it_does(phone, cases):
    phone.open(cases.path).button("More").tap()
    expect(phone.button("Try it")).to_be_visible()
    for help in phone.page.locator(".helps button").all():
        expect(help).to_have_accessible_description(re.compile(r"\w+ \w+"))
    phone.expect_accessible()


def test_a_puzzle_that_is_complete_already_runs_no_clock(player):
    puzzle = CASES["futoshiki"].puzzle
    complete = replace(puzzle, givens=tuple(puzzle.digits(CASES["futoshiki"].solution)))
    player.page.goto(f"/p/{encode(complete)}/")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("complete")
    expect(player.clock).to_have_count(0)


def test_an_unfinished_game_can_be_removed_and_comes_back_when_played_on(player, cases):
    listed = player.page.get_by_role("region", name="Unfinished games").get_by_role("link")
    player.open(cases.path).play(cases.moves[:1])
    player.page.goto("/")
    for answer, left in [("Cancel", 1), ("Remove", 0)]:
        player.page.get_by_role("button", name=f"Remove {cases.kind.name}").click()
        player.page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(listed).to_have_count(left)
    player.open(cases.path).press("u")
    player.page.goto("/")
    expect(listed).to_have_count(1)


def test_a_damaged_save_is_listed_under_its_own_puzzle_alone(player):
    for cases in CASES.values():
        player.open(cases.path).play(cases.moves[:1])
    player.page.goto("/about/")
    [key] = [key for key in player.storage() if f":game:{CASES['futoshiki'].code}" in key]
    player.page.evaluate("key => localStorage.setItem(key, '{')", key)
    listed = player.page.get_by_role("region", name="Unfinished games").get_by_role("link")
    player.page.goto("/futoshiki/")
    expect(listed).to_have_text([re.compile("cannot be read")])
    player.page.goto("/four-winds/")
    expect(listed).to_have_text([re.compile("Four Winds")])


@pytest.mark.usefixtures("at_noon")
def test_the_calendar_keeps_its_month_when_the_series_changes(player):
    earlier = NOON - timedelta(70)
    Bank.objects.update(created_at=earlier)
    player.page.goto(f"/daily/4x4/calendar/?month={earlier:%Y-%m}")
    player.page.get_by_role("link", name="Daily Futoshiki").click()
    expect(player.page).to_have_title(re.compile(f"Daily Futoshiki, {earlier:%B %Y}"))


def test_each_daily_has_its_own_colour_and_emblem_on_its_card_and_its_board(player):
    player.page.goto("/")
    emblems = player.page.get_by_role("article").locator(".emblem")
    colours = emblems.evaluate_all("all => all.map(each => getComputedStyle(each).backgroundColor)")
    signs = emblems.locator("use").evaluate_all("all => all.map(each => each.href.baseVal)")
    assert len(set(colours)) == len(set(signs)) == len(SERIES)
    for series, colour in zip(SERIES, colours, strict=True):
        expect(player.open(f"/daily/{series}/").page.get_by_role("heading", level=1)).to_have_css("color", colour)
