import json
import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.templatetags.static import static
from django.utils import timezone
from playwright.sync_api import expect

from play.models import Game, Result
from tests.accounts.documents import record
from tests.browser.accounts.members import expect_saved, lose_a_reply, mark, module, plant, sign_in, stats, sync
from tests.browser.player import PHONE
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]


def held():
    return json.loads(Game.objects.get().record)


def test_a_game_begun_on_a_phone_continues_on_a_laptop(signed_in, cases):
    phone, laptop = signed_in(**PHONE), signed_in()
    phone.page.clock.install()
    phone.open(cases.path).play(cases.moves[:2])
    before = phone.board()
    phone.page.clock.fast_forward("02:00")
    phone.play([["ArrowRight", "Shift+Digit2"]] if cases is FUTOSHIKI else cases.moves[2:3])
    phone.button("More").click()
    phone.page.get_by_label("Show the clock").uncheck()
    expect_saved(phone)
    assert phone.board() != before

    laptop.open(cases.path).expect_board(phone.board())
    expect(laptop.clock).to_be_hidden()
    laptop.page.get_by_label("Show the clock").check()
    assert laptop.clock.text_content() >= "2:00"
    laptop.press("u")
    assert laptop.board() == before
    expect_saved(laptop)
    sync(phone)
    phone.expect_board(before)


@pytest.mark.parametrize(("kind", "chosen"), list(zip(CASES, ["On this device", "In your account"], strict=False)))
def test_after_both_devices_move_offline_the_player_chooses_a_board(signed_in, kind, chosen):
    cases, phone, laptop = CASES[kind], signed_in(**PHONE), signed_in()
    phone.open(cases.path).play(cases.moves[:1])
    expect_saved(phone)
    laptop.open(cases.path).expect_board(phone.board())
    for player in (phone, laptop):
        player.page.context.set_offline(True)
    phone.play(cases.moves[1:3])
    laptop.press("u")
    expect(mark(phone)).to_have_text("Not yet in your account")
    boards = {"On this device": phone.board(), "In your account": laptop.board()}

    laptop.page.context.set_offline(False)
    expect_saved(laptop)
    phone.page.context.set_offline(False)
    dialog = phone.page.get_by_role("dialog", name="Which board will you keep?")
    expect(dialog.get_by_role("img")).to_have_count(2)
    expect(dialog.get_by_role("img").first).to_have_accessible_name(re.compile("row 1", re.IGNORECASE))
    phone.expect_accessible()
    phone.button("Decide later").click()
    phone.page.context.set_offline(True)
    mark(phone).click()
    expect(dialog).to_contain_text("Both boards stay")
    expect(dialog.get_by_role("button")).to_have_text(["Decide later"])
    phone.page.context.set_offline(False)
    expect(dialog.get_by_role("button", name="Keep this one")).to_have_count(2)
    phone.button("Decide later").click()
    sync(phone)
    assert (phone.board(), len(held()["log"])) == (boards["On this device"], 2)

    mark(phone).click()
    dialog.get_by_role("region", name=chosen).get_by_role("button").click()
    expect_saved(phone)
    sync(laptop)
    for player in (phone, laptop):
        player.expect_board(boards[chosen])
        expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_a_board_that_lost_a_move_and_got_another_is_offered_beside_the_accounts_with_the_clock_stopped(signed_in):
    player = signed_in()
    player.page.clock.install()
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:2])
    expect_saved(player)
    player.page.goto(static("images/fern.svg"))
    in_the_account = first, lost = held()["log"]
    [[slot, before, digit]] = lost["changes"]
    another = lost | {"at": 60_000, "changes": [[slot, before, digit % 4 + 1]]}
    plant(player, [held() | {"log": [first, another], "clock": 60_000}])

    sync(player.open(FUTOSHIKI.path))
    expect(player.page.get_by_role("dialog", name="Which board will you keep?")).to_be_visible()
    assert held()["log"] == in_the_account

    player.page.clock.fast_forward("10:00")
    player.button("Decide later").click()
    player.page.clock.fast_forward("01:00")
    expect(player.clock).to_have_text(re.compile(r"^2:"))


def test_moves_and_a_finish_arrive_once_past_a_lost_reply_an_outage_and_an_expired_sign_in(signed_in, cases):
    player = signed_in().open(cases.path)
    sync(player)
    lose_a_reply(player)
    player.play(cases.moves[:1])
    expect(mark(player)).to_have_text("Not yet in your account")
    assert len(held()["log"]) == 1
    player.play(cases.moves[1:2])
    expect_saved(player)
    assert len(held()["log"]) == 2

    player.page.route("**/sync/", lambda route: route.fulfill(status=502, body="Bad gateway"))
    player.play(cases.moves[2:3])
    expect(mark(player)).to_have_text("Not yet in your account")
    player.page.unroute("**/sync/")
    expect_saved(player)
    assert len(held()["log"]) == 3

    Session.objects.all().delete()
    player.play(cases.moves[3:])
    expect(player.solved).to_be_visible()
    expect(mark(player)).to_have_text("Sign in again to save")
    assert not Result.objects.exists()
    expect_saved(sign_in(player))
    assert (held()["folded"], Result.objects.count()) == (len(cases.moves), 1)


def test_a_hint_on_one_device_makes_the_solve_on_the_other_assisted(signed_in):
    phone, laptop = signed_in(**PHONE).open(FUTOSHIKI.path), signed_in().open(FUTOSHIKI.path)
    sync(laptop)
    laptop.page.context.set_offline(True)
    phone.press("h")
    expect(phone.button("Undo")).to_be_enabled()
    expect_saved(phone)
    laptop.play(FUTOSHIKI.moves)
    expect(laptop.solved).to_be_visible()
    laptop.page.context.set_offline(False)
    expect_saved(laptop)
    expect(laptop.page.locator(".finish-help")).to_contain_text("hint")
    assert Result.objects.get().assisted
    assert "1 assisted" in stats(phone)


def test_a_running_clock_neither_floods_the_server_nor_conflicts(signed_in):
    phone, laptop, sent = signed_in(**PHONE), signed_in(), []
    phone.page.clock.install()
    phone.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    expect_saved(phone)
    laptop.open(FUTOSHIKI.path).expect_board(phone.board())
    laptop.press("Home", "ArrowRight", "3")
    expect_saved(laptop)

    phone.page.on("request", lambda request: request.url.endswith("/sync/") and sent.append(request))
    phone.page.clock.run_for(16_000)
    expect_saved(phone)
    assert not sent
    phone.page.clock.run_for(15_000)
    phone.expect_board(laptop.board())
    sync(phone)
    assert (len(held()["log"]), held()["clock"]) == (2, held()["log"][-1]["at"])


@pytest.mark.parametrize("damage", [{"format": 2}, {"base": [99] * len(FUTOSHIKI.blank)}], ids=["newer", "damaged"])
def test_an_unreadable_save_is_left_alone_and_replacing_it_brings_back_the_accounts(signed_in, damage):
    phone, laptop = signed_in(), signed_in()
    phone.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    expect_saved(phone)
    laptop.open(FUTOSHIKI.path).expect_board(phone.board())
    # No script runs here, so none can sync between the damage and the next visit.
    laptop.page.goto(static("images/fern.svg"))
    unreadable = record(FUTOSHIKI, **damage)
    plant(laptop, [unreadable])
    phone.play(FUTOSHIKI.moves[1:2])
    expect_saved(phone)

    for _ in range(2):
        sync(laptop.open(FUTOSHIKI.path))
        assert laptop.saved("game:") == [unreadable]
    laptop.button("Replace it").click()
    laptop.button("Replace").click()
    laptop.expect_board(phone.board())
    expect_saved(laptop)
    assert len(held()["log"]) == 2


def test_time_after_a_devices_last_move_does_not_count_when_the_next_is_made_on_another(signed_in):
    phone, laptop = signed_in(), signed_in()
    phone.page.clock.install()
    phone.open(FUTOSHIKI.path).page.clock.fast_forward("02:00")
    phone.play(FUTOSHIKI.moves[:1])
    phone.page.clock.fast_forward("30:00")
    sync(phone)
    expect(phone.reload().clock).to_contain_text("32:")
    laptop.open(FUTOSHIKI.path).expect_board(phone.board())
    laptop.press("u")
    for player in (laptop, phone):
        sync(player)
    phone.expect_board(laptop.board())
    assert all(2 <= int(player.clock.text_content().split(":")[0]) < 30 for player in (phone, laptop))


def test_a_setting_changed_on_one_device_does_not_undo_another_changed_elsewhere(signed_in):
    phone, laptop = signed_in(), signed_in()

    def choose(player, name, value):
        player.page.evaluate(
            f"async choice => (await {module('saves/settings')}).chooseSetting(...choice)", [name, value]
        )

    for player in (phone, laptop):
        player.page.goto("/learn/")
    choose(phone, "theme", "light")
    for player in (phone, laptop):
        sync(player)
    laptop.page.context.set_offline(True)
    choose(phone, "theme", "dark")
    choose(laptop, "showClock", False)
    sync(phone)
    laptop.page.context.set_offline(False)
    for player in (laptop, phone):
        sync(player)
        assert player.saved("settings")[0]["values"] == {"theme": "dark", "showClock": False}


def test_a_move_made_just_before_leaving_reaches_the_account(signed_in):
    player = signed_in().open(FUTOSHIKI.path)
    player.page.clock.install()
    player.page.clock.pause_at(timezone.now() + timedelta(minutes=10))
    sync(player)
    player.play(FUTOSHIKI.moves[:1])
    player.page.evaluate(f"async () => (await {module('account/member')}).sync.outbox.refresh()")
    player.page.goto("about:blank")
    player.wait_until(lambda: held()["log"])


def test_a_game_removed_on_one_device_leaves_the_list_on_another(signed_in):
    phone, laptop = signed_in(**PHONE), signed_in()
    phone.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    expect_saved(phone)
    listed = laptop.page.get_by_role("region", name="Unfinished games").get_by_role("link")
    laptop.page.goto("/")
    expect(listed).to_have_count(1)

    phone.page.goto("/")
    phone.page.get_by_role("button", name="Remove Futoshiki").tap()
    phone.button("Remove").tap()
    phone.wait_until(lambda: held().get("removedAt"))
    sync(laptop)
    expect(listed).to_have_count(0)
