import re
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from puzzles.banks.schedule import SERIES, daily_code
from puzzles.starter import originals
from tests.clocks import NOON

MARCH_10 = date(2026, 3, 10)


def original_of(day):
    return originals()[(day - date(1970, 1, 1)).days % 24]


def at(player, moment):
    player.page.clock.install(time=moment)
    return player


def take_a_hint(player):
    before = len(player.saved("game:" + player.data["code"])[0]["help"])
    player.page.locator("[data-help=hint]").click()
    expect(player.button("Undo")).to_be_enabled()
    assert sum(len(game["help"]) for game in player.saved("game:" + player.data["code"])) > before


def test_a_saved_daily_stays_across_midnight_until_the_player_takes_todays(player):
    at(player, "2026-03-10T23:55:00Z").open("/daily/")
    assert player.data["code"] == original_of(MARCH_10)
    take_a_hint(player)
    begun = player.board()
    expect(player.button("Play today’s puzzle")).to_be_hidden()

    player.page.clock.fast_forward("10:00")
    expect(player.button("Play today’s puzzle")).to_be_visible()
    assert player.board() == begun
    assert player.open("/daily/").board() == begun

    player.swap(player.button("Play today’s puzzle"))
    assert player.data["code"] == original_of(MARCH_10 + timedelta(1))
    assert player.open("/daily/").data["context"] == "daily:4x4:2026-03-11"

    player.page.goto("/")
    player.page.get_by_role("region", name="Unfinished games").get_by_role("link", name="10 Mar").click()
    assert player.ready().board() == begun


def test_an_untouched_or_solved_daily_gives_way_to_todays(player):
    at(player, "2026-03-10T12:00:00Z").open("/daily/")
    player.page.clock.set_system_time("2026-03-11T12:00:00Z")
    assert player.open("/daily/").data["context"] == "daily:4x4:2026-03-11"
    player.solve_by_digits()
    player.page.clock.set_system_time("2026-03-12T12:00:00Z")
    assert player.open("/daily/").data["context"] == "daily:4x4:2026-03-12"


@pytest.mark.parametrize("series", [slug for slug in SERIES if slug != "4x4"])
@pytest.mark.usefixtures("at_noon")
def test_a_scheduled_daily_stays_across_midnight_too(player, series, time_machine):
    day = NOON.date()
    at(player, f"{day}T23:55:00Z").open(f"/daily/{series}/")
    take_a_hint(player)
    time_machine.shift(timedelta(1))
    player.page.clock.fast_forward("10:00")
    assert player.open(f"/daily/{series}/").data["code"] == daily_code(series, day)
    player.swap(player.button("Play today’s puzzle"))
    assert player.data["code"] == daily_code(series, day + timedelta(1))


def test_practice_is_never_todays_daily_or_the_one_just_played(player):
    at(player, "2026-03-10T12:00:00Z").open("/practice/")
    dealt = [player.data["code"]] + [player.swap(player.button("New Puzzle")).data["code"] for _ in range(24)]
    assert set(dealt[:23]) == set(originals()) - {original_of(MARCH_10)}
    assert dealt[23:] == dealt[:2]


@pytest.mark.usefixtures("at_noon")
def test_practice_resumes_and_after_a_solve_moves_on(player):
    player.open("/practice/")
    code = player.data["code"]
    take_a_hint(player)
    begun = player.board()
    assert player.open("/practice/").board() == begun
    player.solve_by_digits()
    expect(player.reload().solved).to_be_visible()
    assert player.open("/practice/").data["code"] != code


def test_daily_and_practice_are_saved_apart_on_the_same_puzzle(player):
    at(player, "2026-03-10T12:00:00Z").open("/daily/")
    blank = player.board()
    take_a_hint(player)
    assert player.open(f"/practice/{original_of(MARCH_10)}/").board() == blank


@pytest.mark.parametrize(
    ("zone", "moment", "in_utc", "local"),
    [
        ("Etc/GMT+12", "2026-03-10T03:00:00Z", ("10 Mar", "21 h"), ("9 Mar", "9 h")),
        ("Pacific/Kiritimati", "2026-03-10T23:20:00Z", ("10 Mar", "40 min"), ("11 Mar", "11 h")),
        ("America/Los_Angeles", "2026-03-08T08:00:00Z", ("8 Mar", "16 h"), ("8 Mar", "23 h")),
        ("Pacific/Auckland", "2026-04-04T11:00:00Z", ("4 Apr", "13 h"), ("5 Apr", "25 h")),
    ],
    ids=["UTC-12", "UTC+14", "clocks forward", "clocks back"],
)
def test_the_day_turns_at_utc_midnight_or_by_a_setting_at_local(device, zone, moment, in_utc, local):
    player = at(device(timezone_id=zone), moment)
    player.page.goto("/")
    line = player.page.locator(".heading-row")
    expect(line).to_contain_text(" {} · next in {}".format(*in_utc))
    player.page.goto("/settings/")
    player.page.get_by_label("Start my day at local midnight").check()
    player.page.goto("/")
    expect(line).to_contain_text(" {} · next in {}".format(*local))
    day = datetime.strptime(f"{local[0]} 2026", "%d %b %Y").date()
    assert player.open("/daily/").data["context"] == f"daily:4x4:{day}"


def test_home_and_the_calendar_show_progress_and_open_past_dailies(player):
    at(player, "2026-03-10T12:00:00Z").page.goto("/daily/4x4/calendar/?month=2026-03")
    expect(player.page.locator("[data-day='2026-03-11']")).to_have_attribute("inert", "")
    player.page.get_by_role("link", name="3 March", exact=True).click()
    assert player.ready().data["code"] == original_of(date(2026, 3, 3))
    player.solve_by_digits()
    take_a_hint(player.open("/daily/"))

    player.page.goto("/daily/4x4/calendar/?month=2026-03")
    expect(player.page.get_by_role("link", name=re.compile("^3 March ?, solved"))).to_be_visible()
    expect(player.page.get_by_role("link", name=re.compile("^10 March ?, begun"))).to_be_visible()

    player.page.goto("/")
    player.page.get_by_role("link", name="Continue Daily 4×4").click()
    player.ready().solve_by_digits()
    player.page.goto("/")
    expect(player.page.get_by_role("article").first).to_contain_text(re.compile(r"solved in \d:\d\d"))
    expect(player.button("Share result")).to_be_visible()


def test_a_result_is_shared_by_the_sheet_else_the_clipboard_else_as_text(player, site):
    at(player, "2026-03-10T12:00:00Z").open("/daily/").solve_by_digits()
    text = re.compile(
        r"Orderfern Daily 4×4 · 10 Mar 2026\nSolved in \d:\d\d · No help used\n"
        rf"{site}/daily/4x4/2026-03-10/\?beat=\d+s$"
    )

    player.page.evaluate("() => { navigator.share = async ({text}) => { window.sent = text } }")
    player.button("Share result").click()
    assert text.match(player.page.evaluate("sent"))

    player.page.evaluate("() => { navigator.share = undefined }")
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.button("Share result").click()
    expect(player.status).to_contain_text("Copied")
    assert text.match(player.page.evaluate("navigator.clipboard.readText()"))

    player.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    player.button("Share result").click()
    expect(player.page.get_by_role("textbox", name="Copy and share")).to_have_value(text)


def test_a_phone_shows_that_a_result_was_copied(phone):
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.page.add_init_script("navigator.share = undefined")
    at(phone, "2026-03-10T12:00:00Z").open("/daily/").solve_by_digits()
    phone.button("Share result").tap()
    expect(phone.status).to_contain_text("Copied")
    expect(phone.status).to_be_in_viewport(ratio=0.9)
