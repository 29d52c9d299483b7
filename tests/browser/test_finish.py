import re

import pytest
from playwright.sync_api import expect

from tests.browser.pen import Mouse, solve_by_dragging
from tests.browser.player import PHONE, SMALL_PHONE


def panel(player):
    return player.page.get_by_role("region", name="Solved")


def stop_the_clock(player, moment="2026-03-10T12:00:00Z"):
    player.page.clock.install(time="2026-03-10T11:00:00Z")
    player.page.clock.pause_at(moment)


def solve_in(player, seconds):
    player.page.clock.run_for(1000 * seconds)
    player.solve_by_digits()


def test_a_beginner_hears_of_each_best_time_and_climbs_gently(player):
    stop_the_clock(player)
    solve_in(player.open("/futoshiki/deal/4-easy/"), 50)
    expect(panel(player)).to_contain_text("Your best so far")
    assert player.page.locator("#page").inner_text().count("0:50") == 1

    solve_in(player.swap(player.button("Next puzzle")), 29)
    expect(panel(player)).to_contain_text("Your best by 0:21")
    solve_in(player.swap(player.button("Next: 5×5 · Easy")), 90)
    expect(panel(player)).to_contain_text("Your best so far")
    solve_in(player.swap(player.button("Next puzzle")), 100)
    expect(panel(player)).to_contain_text("Your best is 1:30")


def test_neither_a_repeat_nor_an_assisted_solve_sets_a_best(player):
    stop_the_clock(player)
    solve_in(player.open("/futoshiki/deal/4-easy/"), 50)
    player.button("Play again").click()
    solve_in(player, 5)
    expect(panel(player)).to_contain_text("Your first time, 0:50, is the one that counts.")
    expect(panel(player)).not_to_contain_text("best")

    player.swap(player.button("Next puzzle")).press("h")
    expect(player.button("Undo")).to_be_enabled()
    solve_in(player, 5)
    expect(panel(player)).not_to_contain_text("best")
    solve_in(player.swap(player.button("Next puzzle")), 40)
    expect(panel(player)).to_contain_text("Your best by 0:10")


def test_each_day_of_a_streak_grows_a_leaf_and_a_past_daily_none(player):
    player.page.clock.install(time="2026-03-10T12:00:00Z")
    for day, words in [(10, "1 day"), (11, "2 days")]:
        player.page.clock.set_system_time(f"2026-03-{day}T12:00:00Z")
        player.open("/daily/").solve_by_digits()
        expect(panel(player)).to_contain_text(words)
        expect(panel(player).locator(".grown, .newest")).to_have_count(day - 9)
    player.open("/daily/4x4/2026-03-01/").solve_by_digits()
    expect(player.page.locator(".finish-best")).to_be_visible()
    expect(player.page.locator(".streak")).to_be_hidden()


def test_a_level_is_called_unlocked_only_by_the_solve_that_unlocked_it(player):
    solve_by_dragging(player.open("/four-winds/deal/1/"), Mouse(player))
    expect(panel(player)).to_contain_text("Level 2 unlocked")
    player.button("More").click()
    solve_by_dragging(player.swap(player.button("New Puzzle")), Mouse(player))
    expect(player.button("Next: Level 2")).to_be_visible()
    expect(panel(player)).not_to_contain_text("unlocked")


@pytest.mark.usefixtures("at_noon")
def test_a_player_who_is_no_beginner_is_led_to_the_next_daily(player):
    for _ in range(11):
        player.open("/practice/").solve_by_digits()
    player.open("/daily/").solve_by_digits()
    player.button("Next: Daily Futoshiki").click()
    expect(player.page).to_have_url(re.compile("/daily/futoshiki/"))
    player.ready().solve_by_digits()
    expect(player.button("Next: Daily Four Winds")).to_be_visible()
    expect(player.page.locator(".streak"), "the day was earned already").to_be_hidden()


@pytest.mark.parametrize("screen", [PHONE, SMALL_PHONE], ids=["phone", "small phone"])
@pytest.mark.usefixtures("at_noon")
def test_what_to_play_next_is_in_view_and_a_problem_can_still_be_reported(device, screen):
    phone = device(**screen, reduced_motion="reduce").open("/daily/")
    phone.solve_by_digits()
    expect(panel(phone)).to_contain_text("1 day")
    expect(panel(phone).locator(".primary")).to_be_in_viewport(ratio=0.99)
    phone.button("More").tap()
    phone.button("Report a problem").tap()
    expect(phone.page.get_by_role("radio").first).to_be_visible()
