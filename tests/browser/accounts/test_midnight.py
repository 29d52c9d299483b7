from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.accounts.documents import result
from tests.browser.accounts.members import plant, sync
from tests.cases import CASES

LOS_ANGELES, AUCKLAND = "America/Los_Angeles", "Pacific/Auckland"
YESTERDAY = result(CASES["futoshiki"], "2026-03-09", context="daily:4x4:2026-03-09")


def at(zone, day, hour, minute):
    return datetime(2026, 3, day, hour, minute, tzinfo=ZoneInfo(zone))


def begin_at_a_minute_to_midnight(player, zone):
    player.page.clock.set_fixed_time(at(zone, 10, 23, 59))
    plant(player, results=[YESTERDAY])
    if zone != "UTC":
        player.page.goto("/settings/")
        player.page.get_by_label("Start my day at local midnight").check()
    player.page.goto("/")
    expect(player.page.get_by_text("1-day streak")).to_be_visible()
    assert player.open("/daily/").data["context"] == "daily:4x4:2026-03-10"
    player.page.locator(".face:not(.given)").first.click()
    player.press("Shift+Digit1")


def finish_and_find_the_streak_kept(player, today):
    player.solve_by_digits()
    expect(player.solved).to_be_visible()
    player.page.goto("/")
    expect(player.page.get_by_text("2-day streak")).to_be_visible()
    assert player.open("/daily/").data["context"] == f"daily:4x4:{today}"


@pytest.mark.parametrize("zone", ["UTC", LOS_ANGELES, AUCKLAND])
def test_a_daily_finished_after_midnight_keeps_the_streak_and_leaves_the_new_one_open(device, zone):
    player = device(timezone_id=zone)
    begin_at_a_minute_to_midnight(player, zone)
    player.page.clock.set_fixed_time(at(zone, 11, 0, 1))
    finish_and_find_the_streak_kept(player, "2026-03-11")
    expect(player.solved).to_be_hidden()


@pytest.mark.parametrize(("start", "end"), [(AUCKLAND, LOS_ANGELES), (LOS_ANGELES, AUCKLAND)])
def test_a_flight_between_the_first_move_and_the_finish_keeps_the_streak(signed_in, start, end):
    before, after = signed_in(timezone_id=start), signed_in(timezone_id=end)
    begin_at_a_minute_to_midnight(before, start)
    sync(before)
    # The next midnight in Los Angeles is the later of the two, whichever way the flight goes.
    after.page.clock.set_fixed_time(at(LOS_ANGELES, 11, 0, 1))
    after.page.goto("/nowhere/")
    sync(after)
    assert after.open("/daily/").data["context"] == "daily:4x4:2026-03-10"
    finish_and_find_the_streak_kept(after, "2026-03-11")
    expect(after.solved).to_be_hidden()
