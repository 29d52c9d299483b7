"""The list of solves, for a guest."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.accounts.documents import log, other_puzzles, result
from tests.browser.accounts.members import plant
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES

FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], CASES["four-winds"]
TODAY = date(2026, 3, 10)


def rows(player):
    return player.page.locator("[data-list]").get_by_role("listitem")


def titles(player):
    return rows(player).locator("strong")


def open_solves(player, results, query=""):
    """The results are oldest first, and all but the first have a log."""
    player.page.clock.set_fixed_time(f"{TODAY}T12:00:00Z")
    plant(player, results=[each | {"finishedAt": number} for number, each in enumerate(results)])
    player.page.evaluate(
        "logs => logs.forEach(log => localStorage.setItem(`orderfern:guest:log:${log.attempt}`, JSON.stringify(log)))",
        [log(FUTOSHIKI, attempt=each["attempt"]) for each in results[1:]],
    )
    player.page.goto(f"/solves/{query}")
    return player.page


def of_every_sort():
    easy, entered, daily = other_puzzles(FUTOSHIKI, 3)
    yesterday = TODAY - timedelta(1)
    return [
        result(FUTOSHIKI, "2025-09-01", preset="4-easy", **easy),
        result(FUTOSHIKI, yesterday, clock=188_000, assisted=True, **entered),
        result(FUTOSHIKI, yesterday, context=f"daily:4x4:{yesterday}", **daily),
        result(FOUR_WINDS, context="level:2", preset="2"),
        result(FUTOSHIKI, preset="4-easy", clock=9000, assisted=True, **easy),
    ]


def test_solves_are_listed_newest_first_under_their_days(player):
    results = of_every_sort()
    page = open_solves(player, results)
    expect(page.locator("[data-list] h2")).to_have_text(["Today", "Yesterday", "Mon 1 Sep 2025"])
    expect(rows(player)).to_have_text(
        [
            "Futoshiki 4×4 · Easy 0:09 Assisted Repeat Review",
            "Four Winds Level 2 1:00 Review",
            "Daily 4×4 1:00 Review",
            "Futoshiki 3:08 Assisted Review",
            "Futoshiki 4×4 · Easy 1:00 No log to review",
        ]
    )
    expect(page.get_by_text("mostly older ones, have none")).to_be_visible()
    link = page.get_by_role("link", name="Review Futoshiki 4×4 · Easy, repeated in 0:09")
    expect(link).to_have_attribute("href", f"/review/?attempt={results[-1]['attempt']}")
    accents = rows(player).locator(".emblem").evaluate_all("emblems => emblems.map(each => each.dataset.accent)")
    assert accents == ["futoshiki", "four-winds", "4x4", "futoshiki", "futoshiki"]
    player.expect_accessible()


def test_a_puzzle_of_no_bank_is_named_by_its_size(player):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    expect(player.solved).to_be_visible()
    assert player.data["preset"] == ""
    player.page.goto("/solves/")
    expect(titles(player)).to_have_text(["Futoshiki 4×4"])


def test_a_daily_that_was_solved_late_gives_its_own_date(player):
    open_solves(player, [result(FOUR_WINDS, context="daily:four-winds:2026-03-01")])
    expect(titles(player)).to_have_text(["Daily Four Winds · 1 Mar 2026"])


def test_the_puzzle_and_level_that_are_chosen_are_kept_in_the_address(player):
    page = open_solves(player, of_every_sort())
    puzzle, level = (page.get_by_role("combobox", name=name) for name in ("Puzzle", "Level"))
    expect(level).to_be_disabled()
    puzzle.select_option("Futoshiki")
    expect(rows(player)).to_have_count(4)
    for label, listed in {
        "Daily 4×4 and practice": ["Daily 4×4"],
        "Puzzles from elsewhere": ["Futoshiki"],
        "4×4 · Easy": ["Futoshiki 4×4 · Easy"] * 2,
    }.items():
        level.select_option(label)
        expect(titles(player)).to_have_text(listed)
    expect(page).to_have_url("/solves/?puzzle=futoshiki&level=4-easy")
    page.reload()
    expect(rows(player)).to_have_count(2)

    level.select_option("9×9 · Hard")
    expect(page.get_by_text("You have not solved one of these yet.")).to_be_visible()
    puzzle.select_option("Four Winds")
    expect(titles(player)).to_have_text(["Four Winds Level 2"])
    expect(page).to_have_url("/solves/?puzzle=four-winds")
    puzzle.select_option("All puzzles")
    expect(rows(player)).to_have_count(5)
    expect(page).to_have_url("/solves/")


@pytest.mark.parametrize(("query", "count"), [("?puzzle=%22]&level=4-easy", 5), ("?puzzle=futoshiki&level=2", 4)])
def test_an_unknown_puzzle_or_level_in_the_address_is_passed_over(player, query, count):
    open_solves(player, of_every_sort(), query)
    expect(rows(player)).to_have_count(count)


def test_show_more_adds_older_solves_and_gives_the_first_of_them_the_focus(player):
    open_solves(player, [result(FUTOSHIKI) for _ in range(25)])
    expect(rows(player)).to_have_count(20)
    player.button("Show more").click()
    expect(rows(player)).to_have_count(25)
    expect(rows(player).nth(20).get_by_role("link")).to_be_focused()
    expect(player.button("Show more")).to_be_hidden()


def test_an_empty_list_invites_a_solve_and_follows_another_tab(player):
    player.page.goto("/solves/")
    nothing = player.page.get_by_role("heading", name="Nothing solved yet")
    expect(nothing).to_be_visible()
    expect(player.page.get_by_role("combobox")).to_have_count(0)
    player.expect_accessible()

    tab = player.new_tab().open(FUTOSHIKI.path)
    tab.play(FUTOSHIKI.moves)
    expect(rows(player)).to_have_text([re.compile("Review")])
    expect(nothing).to_be_hidden()

    rows(player).get_by_role("link").focus()
    tab.open(FOUR_WINDS.path).play(FOUR_WINDS.moves)
    expect(rows(player)).to_have_count(2)
    assert rows(player).last.evaluate("row => row.contains(document.activeElement)")


def test_the_list_and_its_four_tabs_fit_a_small_phone_with_text_of_any_size(device):
    player = device(**SMALL_PHONE)
    page = open_solves(player, of_every_sort())
    expect(rows(player)).to_have_count(5)
    tabs = page.get_by_role("navigation", name="You").get_by_role("link")
    expect(tabs).to_have_text(["Stats", "Solves", "Settings", "Account"])
    assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1
    player.expect_no_sideways_scroll()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    player.expect_no_sideways_scroll()
