import pytest
from playwright.sync_api import expect

from puzzles.starter import load_starter_banks
from tests.browser.offline.caching import begin, cached_pages, until, wait_until_cached
from tests.cases import CASES


def row(player):
    return player.page.get_by_role("region", name="For a journey").get_by_role("listitem")


def test_twenty_puzzles_are_taken_along_counted_down_and_put_back(commuter, tunnel):
    load_starter_banks(per_bank=24)
    page = commuter.page
    page.goto("/futoshiki/")
    expect(commuter.button("Take puzzles along")).to_be_visible()
    page.get_by_role("radio", name="6×6").check()
    commuter.button("Take puzzles along").dblclick()
    expect(page.get_by_text("Ready for your journey.")).to_be_visible(timeout=120_000)
    expect(row(commuter)).to_contain_text("6×6 · Easy 20 puzzles left")
    commuter.expect_accessible()

    tunnel.state = "down"
    page.reload()
    met = {begin(commuter.swap(commuter.button("Play one")))[0]}
    met |= {begin(commuter.swap(commuter.button("New Puzzle")))[0] for _ in range(4)}
    assert len(met) == 5
    commuter.solve_by_digits()
    expect(commuter.button("Next puzzle")).to_be_visible()
    page.goto("/futoshiki/")
    expect(row(commuter)).to_contain_text("15 puzzles left")

    tunnel.state = "open"
    commuter.button("Put back").click()
    expect(row(commuter)).to_have_count(0)
    page.reload()
    until(lambda: len(cached_pages(commuter, "/p/") - met) == 3)


def test_a_locked_level_cannot_be_taken_along_and_a_failed_fetch_is_said(commuter, tunnel):
    page = commuter.page
    page.goto("/four-winds/")
    wait_until_cached(commuter, "/four-winds/")
    expect(page.get_by_role("option", name="Level 2")).to_be_disabled()
    tunnel.state = "down"
    commuter.button("Take puzzles along").click()
    expect(page.get_by_text("Not all could be fetched yet")).to_be_visible()
    expect(row(commuter)).to_contain_text("Level 1 0 puzzles left")


@pytest.mark.usefixtures("at_noon")
def test_lessons_and_first_puzzles_open_with_no_connection(commuter, tunnel):
    page = commuter.page
    begin(commuter.open(CASES["futoshiki"].path))
    wait_until_cached(commuter, "/four-winds/first-puzzle/")
    tunnel.state = "down"
    page.goto("/learn/")
    page.get_by_role("link", name="Naked pair").first.click()
    page.locator(".walkthrough[data-ready]").get_by_role("button", name="Next").click()
    expect(page.get_by_role("slider")).to_have_value("2")
    page.get_by_role("link", name="Start the drills").click()
    expect(page.get_by_text("could not be reached")).to_be_visible()
    page.goto("/train/")
    commuter.button("Start").click()
    expect(commuter.status).to_contain_text("Train needs the server")
    commuter.open("/futoshiki/first-puzzle/")
