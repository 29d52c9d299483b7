"""The figures are those of the solves that the browser holds, with repeats left out."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.accounts.documents import other_puzzles, result
from tests.browser.accounts.members import plant, stats
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES

ANY = CASES["futoshiki"]
TODAY = date(2026, 3, 10)


def stats_of(player, results):
    player.page.clock.set_fixed_time(f"{TODAY}T12:00:00Z")
    plant(player, results=results)
    return stats(player)


def timed(*rows):
    """Each row is the seconds of some solves, oldest first, and what else they have."""
    solves = [{"clock": 1000 * each, "preset": "5-easy"} | changed for seconds, changed in rows for each in seconds]
    puzzles = other_puzzles(ANY, len(solves))
    return [result(ANY, finishedAt=n, **puzzles[n], **solve) for n, solve in enumerate(solves)]


def dailies(*days_ago):
    days = [TODAY - timedelta(back) for back in days_ago]
    return [result(ANY, day, context=f"daily:4x4:{day}", finishedAt=day.toordinal()) for day in days]


def test_the_totals_and_the_year(player):
    page = stats_of(player, dailies(0, 1, 2, 200, 900))
    assert "Streak 3 days Today’s is done Best streak 3 days" in page
    assert "Solves 5 No help used Days played 5 Time solving 5 min The last year" in page
    assert "Tue 10 Mar 2026 1 Mon 9 Mar 2026 1" in page
    expect(player.page.locator(".activity .played")).to_have_count(4)


def test_a_first_week_is_seven_days_from_the_first_solve_and_the_frond_has_a_leaf_for_each(player):
    page = stats_of(player, dailies(1, 2, 3))
    assert "Streak 3 days Keep it going" in page
    week = player.page.get_by_role("region", name="Your first week")
    expect(week.get_by_role("img")).to_have_accessible_name("Solves on 3 days from 7 Mar 2026 to 13 Mar 2026")
    expect(week.locator(".to-come")).to_have_count(3)
    expect(player.page.locator(".frond :is(.grown, .newest)")).to_have_count(3)
    week.get_by_text("Solves by day").click()
    expect(week.get_by_role("row")).to_have_count(4)


def test_a_lapsed_streak_invites_a_new_one_and_keeps_the_best(player):
    assert "Solve a daily Best streak 2 days" in stats_of(player, dailies(8, 9))
    expect(player.page.locator(".frond :is(.grown, .newest)")).to_have_count(0)


def test_each_puzzle_has_its_own_colour_and_emblem(player):
    winds = CASES["four-winds"]
    stats_of(player, [*dailies(0), *timed(([60], {})), result(winds, preset=next(iter(winds.kind.presets)))])
    emblems = player.page.locator("[data-summary] .emblem").evaluate_all(
        "all => all.map(each => [each.querySelector('use').href.baseVal, getComputedStyle(each).backgroundColor])"
    )
    assert [len(set(each)) for each in zip(*emblems, strict=True)] == [3, 3]


def test_a_puzzle_never_solved_offers_its_first(player):
    stats_of(player, dailies(0))
    expect(player.page.get_by_role("link", name="Try your first")).to_have_attribute(
        "href", "/four-winds/first-puzzle/"
    )


@pytest.mark.parametrize("days_ago", [(), (0,), (1, 20), (3, 100), (0, 400)])
def test_every_stage_is_accessible_fits_a_small_phone_and_comes_without_a_shift(device, days_ago):
    phone = device(**SMALL_PHONE)
    phone.page.add_init_script(
        """window.shifts = [];
        new PerformanceObserver(list => shifts.push(...list.getEntries())).observe({type: 'layout-shift'})"""
    )
    stats_of(phone, dailies(*days_ago))
    phone.expect_accessible()
    phone.expect_no_sideways_scroll()
    assert phone.page.evaluate("shifts.length") == 0


def test_each_level_has_its_best_median_and_trend(player):
    page = stats_of(
        player, timed(([100, 120, 110, 80, 55, 50], {}), ([60, 60, 60, 90, 90, 4000], {"preset": "6-hard"}))
    )
    assert "5×5 · Easy 6 solves Best 0:50 Median 1:30 Trend 50% faster" in page
    assert "6×6 · Hard 6 solves Best 1:00 Median 1:15 Trend 50% slower 1:06:40" in page


def test_assisted_solves_are_kept_apart_and_set_no_best_time(player):
    helped = {"assisted": True}
    page = stats_of(player, timed(([100], {}), ([5, 7], helped), ([9], helped | {"preset": "9-hard"})))
    assert "3 solves Best 1:40 Median 1:40 Trend After 5 more" in page
    assert "2 assisted, kept apart: median 0:06" in page
    assert "9×9 · Hard 1 solve 1 assisted" in page


def test_odd_solves_are_counted_and_break_nothing(player):
    page = stats_of(player, timed(([0] * 6, {}), ([1], {"preset": "constructor"}), ([1], {"kind": "gone"})))
    assert "Solves 8" in page
    assert "Steady" in page
    assert "1 solve of puzzles from elsewhere" in page


def test_a_repeat_in_any_context_counts_in_no_figure_but_can_earn_the_streak(player):
    contexts = ["free", "free", "practice", f"daily:futoshiki:{TODAY}"]
    finishes = [result(ANY, preset="4-easy", context=each, clock=5000, finishedAt=n) for n, each in enumerate(contexts)]
    finishes[0] |= {"clock": 100_000, "assisted": True}
    page = stats_of(player, finishes)
    assert "Streak 1 day Today’s is done Best streak 1 day Solves 1 1 assisted 3 repeats not counted" in page
    assert "4×4 · Easy 1 solve 1 assisted, kept apart: median 1:40" in page
    assert "Median" not in page


def test_with_no_solves_the_page_offers_a_first_one(player):
    assert "Nothing solved yet" in stats(player)
    expect(player.page.get_by_role("link", name="Play the Daily 4×4")).to_have_attribute("href", "/daily/")
