"""The path, its lessons and their drills."""

import json

import pytest
from playwright.sync_api import expect

from puzzles.kinds.registry import KINDS
from puzzles.teaching.solving import solve
from tests.browser.player import PHONE

# A drill's address, and answers to it: a square, and the keys pressed there.
DRILLS = {
    "futoshiki": {
        "path": f"/drill/last-square/f14uX4e1lzl7x9Q/?entries=1.3.0.0.0.0.0.2{'.0' * 7}.1{'.0' * 16}",
        "wrong": (8, ["4"]),
        "other": (8, ["2"]),
        "right": (11, ["3"]),
        "reason": "Row 3, column 4 must be 3",
    },
    "four-winds": {
        "path": f"/drill/one-way-in/w155d5a44e3a2c1/?entries=0{'.0' * 23}",
        "wrong": (6, ["Shift+ArrowUp"]),
        "other": (4, ["Shift+ArrowLeft"]),
        "right": (4, ["Shift+ArrowLeft"] * 4),
        "reason": "Only the 5 on the right can reach row 1",
    },
}


def answer(player, square, keys):
    player.squares.nth(square).focus()
    player.press(*keys, "c")


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_a_drill_is_answered_wrongly_beside_the_point_and_rightly(phone, drill):
    verdict = phone.page.get_by_role("region", name="Verdict").get_by_role("group")
    phone.open(drill["path"]).button("Check").tap()
    expect(phone.status).to_have_text("Make your move on the board first.")

    for outcome, heading in [("wrong", "Not quite"), ("other", "Correct, but not this step")]:
        answer(phone, *drill[outcome])
        expect(verdict).to_contain_text(heading)
        phone.button("Show why").tap()
        expect(verdict.get_by_role("link", name="Learn this")).to_be_visible()
        phone.button("Close").tap()
        phone.button("Undo").tap()

    answer(phone, *drill["right"])
    expect(verdict).to_contain_text("Right.")
    expect(verdict).to_contain_text(drill["reason"])
    expect(phone.page.get_by_text("0 of 1 right")).to_be_visible()
    phone.expect_accessible()

    phone.swap(phone.button("Next drill"))
    assert not phone.page.url.endswith(drill["path"])
    expect(verdict).to_be_hidden()
    assert phone.saved("game:") == []


def test_a_lesson_steps_through_its_example_and_leads_to_drills_with_notes_written(player):
    page = player.page
    page.goto("/learn/")
    player.expect_accessible()
    page.get_by_role("link", name="Naked pair").first.click()
    example = page.locator(".walkthrough[data-ready]")
    expect(example.get_by_text("Where to look")).to_be_visible()
    player.button("Next").click()
    expect(example.get_by_text("Naked pair")).to_be_visible()
    expect(example.get_by_role("img")).to_have_count(1)
    example.get_by_role("slider").press("End")
    expect(player.button("Next")).to_be_disabled()
    player.button("Back").click()
    expect(player.button("Next")).to_be_enabled()
    player.expect_accessible()

    player.swap(page.get_by_role("link", name="Start the drills"))
    assert any("notes" in name for name in player.board())
    expect(page.locator("[data-look]").first).to_be_visible()
    expect(player.button("Hint")).to_have_count(0)
    player.press("e")
    expect(page.get_by_role("heading", name="Where to look")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without"])
def test_the_switch_shows_one_puzzles_path_and_stays_where_it_is(device, scripts):
    page = device(**PHONE, java_script_enabled=scripts).page
    switch, first = page.get_by_role("navigation", name="Puzzles"), page.get_by_role("link", name="Your first puzzle")
    page.goto("/learn/")
    expect(first).to_have_attribute("href", "/futoshiki/first-puzzle/")
    place = switch.bounding_box()
    switch.get_by_role("link", name="Four Winds").tap()
    expect(first).to_have_attribute("href", "/four-winds/first-puzzle/")
    expect(switch.locator("[aria-current]")).to_have_text("Four Winds")
    assert switch.bounding_box() == place
    page.go_back()
    expect(first).to_have_attribute("href", "/futoshiki/first-puzzle/")


def test_a_lesson_leads_back_to_its_own_puzzles_path(phone):
    phone.page.goto("/learn/four-winds/counting/")
    phone.page.get_by_role("link", name="Learn Four Winds").tap()
    expect(phone.page.get_by_role("link", name="One way in")).to_be_visible()
    expect(phone.page.get_by_role("link", name="Last square")).to_be_hidden()
    phone.expect_accessible()


def test_each_quick_tap_on_a_walkthroughs_next_is_a_step(phone):
    phone.page.goto("/learn/futoshiki/what-if/")
    example = phone.page.locator(".walkthrough[data-ready]")
    example.get_by_role("button", name="Next").evaluate("button => button.scrollIntoView({block: 'center'})")
    spot = phone.centre(phone.button("Next"))
    for _ in range(3):
        phone.page.touchscreen.tap(*spot)
    expect(example.get_by_role("slider")).to_have_value("4")


@pytest.mark.parametrize("path", ["/learn/", "/learn/futoshiki/hidden-triple/", "/four-winds/how-to-play/"])
def test_nothing_overflows_sideways_with_text_at_twice_its_size(phone, path):
    phone.page.goto(path)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.expect_no_sideways_scroll()


def test_a_pair_drill_is_answered_by_striking_notes_and_praised_by_its_name(player):
    player.open("/learn/futoshiki/naked-pair/drill/")
    puzzle, solution = solve(player.data["code"])
    start = json.loads(player.page.locator("#drill-start").text_content())["entries"]
    slot, left = KINDS["futoshiki"].exercise(puzzle, solution, tuple(start)).steps[0].move[0]
    expect(player.status).to_contain_text("strike")
    player.button("Notes").click()
    player.squares.nth(slot - puzzle.size**2).click()
    player.press(str((start[slot] & ~left).bit_length()), "c")
    expect(player.page.get_by_role("heading", name="Right. Naked pair")).to_be_visible()
    expect(player.page.get_by_text("1 of 1 right")).to_be_visible()
