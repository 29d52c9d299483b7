"""The clock, the help and the streak that a result claims are what happened."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.models import Tally
from tests.browser.accounts.members import stats
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]
CATCH_SHARES = "() => { navigator.share = async ({text}) => { window.shared = text } }"


def shared(player):
    player.page.evaluate(CATCH_SHARES)
    player.button("Share result").click()
    return player.page.wait_for_function("window.shared").json_value()


@pytest.mark.usefixtures("at_noon")
def test_playing_again_is_a_repeat_that_never_takes_the_solves_place(player):
    player.open("/daily/futoshiki/")
    player.page.clock.fast_forward("03:00")
    player.press("h")
    expect(player.button("Undo")).to_be_enabled()
    player.solve_by_digits()
    time = player.page.locator(".finish-time").text_content()
    player.button("Play again").click()

    home = player.new_tab()
    home.page.goto("/")
    card = home.page.get_by_role("article").filter(has_text="Daily Futoshiki")
    expect(card).to_contain_text(f"solved in {time}")
    expect(card.get_by_role("link")).to_be_hidden()

    player.solve_by_digits()
    expect(player.page.locator(".finish-help")).to_have_text("Repeat")
    expect(player.page.get_by_text(f"Your first time, {time} with help, is the one that counts.")).to_be_visible()
    assert "A repeat, in 0:" in shared(player)
    assert f"Solved in {time} · Assisted: 1 hint" in shared(home)
    page = stats(home)
    assert "Solves 1 1 assisted 1 repeat not counted" in page
    assert "Median" not in page
    player.wait_until(lambda: not player.saved("unreported:"))
    assert Tally.objects.values_list("finishes", "timed").get() == (1, 0)


def test_a_clock_set_back_does_not_make_a_repeat_the_solve(player):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    player.button("Play again").click()
    player.page.clock.set_fixed_time("2001-01-01")
    player.reload().play(FUTOSHIKI.moves)
    expect(player.page.locator(".finish-help")).to_have_text("Repeat")


def test_a_pause_survives_a_reload_and_holds_in_a_second_window(player):
    player.page.clock.install()
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    second = player.new_tab().open(FUTOSHIKI.path)
    player.press("p")
    expect(second.status).to_have_text("Paused.")
    for each in (second, player.reload(), player.new_tab().open(FUTOSHIKI.path)):
        expect(each.page.get_by_text("Paused", exact=True)).to_be_visible()
        expect(each.squares).to_have_count(0)
    player.page.clock.fast_forward("10:00")
    second.press("p")
    expect(player.squares.first).to_be_visible()
    assert int(player.clock.text_content().split(":")[0]) < 10


def test_the_clock_stops_under_a_dialog(player):
    player.page.clock.install()
    player.open(FUTOSHIKI.path).button("Rules").click()
    player.page.clock.fast_forward("10:00")
    player.button("Got it").click()
    player.page.clock.fast_forward("01:00")
    expect(player.clock).to_contain_text("1:")


@pytest.mark.parametrize(
    ("button", "words"), [("Check", "nothing to check"), ("Rewind to my first mistake", "no mistake")]
)
def test_checking_is_help_only_on_a_board_with_entries_or_notes(player, button, words):
    player.open(FUTOSHIKI.path).button(button).click()
    expect(player.status).to_contain_text(words)
    assert player.saved("game:")[0]["help"] == []
    player.squares.first.click()
    player.press("Shift+Digit2")
    player.button(button).click()
    player.wait_until(lambda: player.saved("game:")[0]["help"])


@pytest.mark.parametrize("way", ["Show the solution", "Watch it solved"])
@pytest.mark.parametrize("is_open", [True, False])
def test_seeing_the_solution_elsewhere_makes_the_solve_assisted(player, way, is_open):
    if is_open:
        player.open(FUTOSHIKI.path)
    other = player.new_tab()
    other.page.goto(f"/enter/{FUTOSHIKI.code}/")
    other.page.get_by_text(way).click()
    other.wait_until(lambda: other.saved("shown:"))
    if not is_open:
        player.open(FUTOSHIKI.path)
    player.play(FUTOSHIKI.moves)
    expect(player.page.locator(".finish-help")).to_have_text("Assisted: 1 solution shown")
    assert player.saved("result:")[0]["assisted"]


@pytest.mark.parametrize("is_open", [True, False])
def test_help_at_another_address_of_the_puzzle_counts_for_its_solve_but_not_for_a_repeat(player, is_open):
    daily = f"/daily/4x4/{timezone.now().date()}/"
    code = player.open(daily).data["code"]
    if not is_open:
        player.page.goto("/about/")
    other = player.new_tab().open(f"/p/{code}/")
    other.press("h", "h")
    other.wait_until(lambda: any(len(game["help"]) == 2 for game in other.saved("game:")))
    if not is_open:
        player.open(daily)
    player.solve_by_digits()
    expect(player.page.locator(".finish-help")).to_have_text("Assisted: 2 hints")
    player.button("Play again").click()
    player.solve_by_digits()
    player.wait_until(lambda: sorted(each["assisted"] for each in player.saved("result:")) == [False, True])


def test_the_daily_4x4_counts_the_help_with_which_its_link_was_solved_that_day(player):
    daily = f"/daily/4x4/{timezone.now().date()}/"
    player.open(f"/p/{player.open(daily).data['code']}/").press("h")
    player.solve_by_digits()
    player.open(daily).solve_by_digits()
    expect(player.page.locator(".finish-help")).to_have_text("Assisted: 1 hint")


def test_help_on_an_earlier_date_does_not_count_when_the_daily_4x4_comes_round(player):
    today = timezone.now().date()
    code = player.open(f"/daily/4x4/{today - timedelta(24)}/").data["code"]
    player.press("h")
    assert player.open(f"/daily/4x4/{today}/").data["code"] == code
    player.solve_by_digits()
    expect(player.page.locator(".finish-help")).to_have_text("No help used")


def test_a_boards_three_hints_are_shared_by_its_addresses(player):
    code = player.open("/four-winds/deal/1/").data["code"]
    assert "/level/" in player.page.url
    player.press("h", "h")
    expect(player.open(f"/p/{code}/").page.locator("[data-hints-left]")).to_have_text("1")


def test_a_verdict_whose_solution_stays_folded_is_no_help(player):
    player.page.goto(f"/enter/{FUTOSHIKI.code}/", wait_until="networkidle")
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    expect(player.page.locator(".finish-help")).to_have_text("No help used")


def test_a_daily_opened_before_midnight_and_first_moved_after_it_earns_its_day(player, time_machine):
    time_machine.move_to("2030-01-01T23:59:00Z")
    player.page.clock.install(time="2030-01-01T23:59:00Z")
    player.open("/daily/")
    player.page.clock.fast_forward("05:00")
    player.solve_by_digits()
    [result] = player.saved("result:")
    assert (result["startedOn"], result["finishedOn"]) == ("2030-01-01", "2030-01-02")
    assert "Streak 1 day" in stats(player)


@pytest.mark.parametrize(
    ("zone", "now", "month"),
    [("America/Los_Angeles", "2030-02-01T03:00:00Z", "January"), ("Asia/Tokyo", "2030-01-31T20:00:00Z", "February")],
)
def test_with_local_midnight_the_calendar_opens_on_the_players_month(device, time_machine, zone, now, month):
    time_machine.move_to(now)
    player = device(timezone_id=zone)
    player.page.clock.set_fixed_time(timezone.now())
    player.page.goto("/settings/")
    player.page.get_by_label("Start my day at local midnight").check()
    player.page.goto("/daily/4x4/calendar/")
    expect(player.page.locator("[aria-current=date]")).to_contain_text(month)


def test_a_clock_set_back_before_the_first_daily_leaves_the_calendar_on_the_servers_month(player, time_machine):
    time_machine.move_to("2030-02-15T12:00:00Z")
    player.page.clock.set_fixed_time("2001-01-15")
    refused = []
    player.page.on("response", lambda response: response.status == 404 and refused.append(response.url))
    player.page.goto("/daily/futoshiki/calendar/")
    # The script closes the days to come once it has settled on a month.
    expect(player.page.locator("a[data-day][inert]").first).to_be_attached()
    expect(player.page.get_by_role("heading", name="February 2030")).to_be_visible()
    assert not refused


def test_a_double_tap_on_resume_does_not_reach_the_board(player):
    player.page.clock.install()
    player.open(FUTOSHIKI.path).press("p")
    player.page.clock.pause_at(timezone.now() + timedelta(minutes=5))
    x, y = player.centre(player.page.locator(".pause-cover button"))
    player.page.mouse.dblclick(x + 20, y)
    expect(player.squares.first).to_be_visible()
    selected = player.page.get_by_role("gridcell", selected=True)
    expect(selected).to_have_count(0)
    expect(player.page.locator(".tap-shield")).to_be_hidden()
    player.page.mouse.click(x + 20, y)
    expect(selected).to_have_count(1)
