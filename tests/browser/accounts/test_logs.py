"""A solve's log, on a member's other devices."""

import json

import pytest
from playwright.sync_api import expect

from play.models import Result, SolveLog
from tests.accounts.documents import log
from tests.browser.accounts.members import expect_saved, module, sync
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]


def load_log(player, attempt):
    """Or the status of its failure."""
    script = f"async attempt => (await {module('review/logs')}).loadLog(attempt).catch(failure => failure.status)"
    return player.page.evaluate(script, attempt)


def in_the_account(user):
    document = log(FUTOSHIKI)
    SolveLog.objects.create(user=user, attempt=document["attempt"], document=json.dumps(document), revision=1)
    return document


def two_devices_offline_after_one_move(signed_in):
    phone, laptop = signed_in(), signed_in()
    laptop.page.clock.install()
    phone.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    expect_saved(phone)
    laptop.open(FUTOSHIKI.path).expect_board(phone.board())
    for player in (phone, laptop):
        player.page.context.set_offline(True)
    return phone, laptop


def reconnect(player):
    player.page.context.set_offline(False)
    sync(player)


def test_a_log_from_the_account_then_opens_offline_and_is_not_sent_back(signed_in, fern):
    document, player, sent = in_the_account(fern), signed_in(), []
    player.page.on(
        "request", lambda request: request.url.endswith("/sync/") and sent.extend(request.post_data_json["logs"])
    )
    player.page.goto("/stats/")
    assert load_log(player, document["attempt"]) == document
    assert [load_log(player, attempt) for attempt in ("0" * 32, "no attempt")] == [None, None]
    sync(player)
    expect_saved(player)
    assert not sent

    player.page.context.set_offline(True)
    assert load_log(player, document["attempt"]) == document
    assert load_log(player, "0" * 32) == 0


def test_a_damaged_log_is_given_as_it_is_and_never_written_over(signed_in, fern):
    attempt, player = in_the_account(fern)["attempt"], signed_in()
    player.page.goto("/stats/")
    key = f"orderfern:{fern.owner_key.hex}:log:{attempt}"
    player.page.evaluate("key => localStorage.setItem(key, '{cut short')", key)
    assert load_log(player, attempt) == "{cut short"
    player.page.reload()
    assert load_log(player, attempt) == "{cut short"


def test_a_guest_with_no_log_does_not_ask_the_server(device):
    player = device()
    player.page.goto("/stats/")
    player.page.route("**/sync/**", lambda route: route.abort())
    assert load_log(player, "0" * 32) is None


def test_a_log_marks_the_time_and_help_of_a_board_that_was_dropped(signed_in):
    phone, laptop = two_devices_offline_after_one_move(signed_in)
    phone.play(FUTOSHIKI.moves[1:2])
    laptop.page.clock.fast_forward("05:00")
    laptop.button("Hint").click()
    laptop.press("u")
    for player in (laptop, phone):
        reconnect(player)
    phone.page.get_by_role("region", name="On this device").get_by_role("button").click()
    expect_saved(phone)
    phone.page.get_by_role("gridcell", selected=True).focus()
    phone.play(FUTOSHIKI.moves[2:])
    expect(phone.page.get_by_role("heading", name="Solved")).to_be_visible()
    sync(phone)

    solve = load_log(laptop, SolveLog.objects.get().attempt)
    [help], times = solve["help"], [line[0] for line in solve["lines"]]
    assert solve["joins"] == [2]
    assert times[1] < 300_000 <= help["at"] <= times[2]
    assert (help["name"], help["elsewhere"]) == ("hint", True)


def test_help_that_reaches_a_finished_game_makes_it_assisted_and_leaves_its_log_alone(signed_in):
    phone, laptop = two_devices_offline_after_one_move(signed_in)
    laptop.button("Hint").click()
    phone.play(FUTOSHIKI.moves[1:])
    for player in (phone, laptop, phone):
        reconnect(player)

    [solve] = phone.saved("log:")
    assert (solve["help"], "joins" in solve) == ([], False)
    for player in (phone, laptop):
        assert load_log(player, solve["attempt"]) == solve
        assert [result["assisted"] for result in player.saved("result:")] == [True]
        expect_saved(player)


@pytest.mark.parametrize("order", ["earlier first", "later first", "later first, and heard of before sending"])
def test_of_two_finishes_of_one_game_the_earlier_stands_with_its_log(signed_in, order):
    phone, laptop = two_devices_offline_after_one_move(signed_in)
    phone.play(FUTOSHIKI.moves[1:])
    laptop.page.clock.fast_forward("10:00")
    laptop.solve_by_digits()
    for player in (phone, laptop):
        player.wait_until(lambda player=player: player.saved("log:"))
    [solve], [moves] = phone.saved("result:"), phone.saved("log:")
    assert laptop.saved("result:")[0]["clock"] > solve["clock"]

    def leave_out_what_it_sends(route):
        route.continue_(post_data=route.request.post_data_json | {"results": [], "logs": []})

    if "heard" in order:
        phone.page.route("**/sync/", leave_out_what_it_sends, times=1)
    for player in (phone, laptop, phone) if order == "earlier first" else (laptop, phone, laptop):
        reconnect(player)
    for player in (phone, laptop):
        assert player.saved("result:") == [solve]
        assert [game["clock"] for game in player.saved("game:")] == [solve["clock"]]
        expect_saved(player)
    if "heard" not in order:
        assert load_log(laptop, solve["attempt"]) == load_log(phone, solve["attempt"]) == moves
    assert Result.objects.get().clock == solve["clock"]
