import json
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import User
from play.models import Game, Result, SolveLog
from tests.accounts.documents import PASSWORD, record, result
from tests.browser.accounts.members import (
    expect_saved,
    export,
    guest_progress,
    import_file,
    mark,
    plant,
    sign_in,
    sign_up,
    stats,
    submit,
    sync,
)
from tests.browser.storage import BLOCK_ARCHIVE
from tests.cases import CASES

FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], CASES["four-winds"]


def link(player, outcome="Linked."):
    player.button("Link to my account").click()
    expect(player.status).to_contain_text(outcome)


def lose_the_replies_to_results(route):
    reply = route.fetch()
    route.abort() if route.request.post_data_json["results"] else route.fulfill(response=reply)


def history():
    today = timezone.now().date()
    days = (today, today - timedelta(1))
    dailies = [result(FUTOSHIKI, day, context=f"daily:4x4:{day}", finishedAt=day.toordinal()) for day in days]
    return [*dailies, result(FOUR_WINDS, context="level:1", preset="1", finishedAt=5)]


@pytest.mark.usefixtures("at_noon")
def test_a_guest_signs_up_and_has_everything_on_another_device(device, banks):
    guest, boards = device(), {}
    plant(guest, results=history())
    for cases in CASES.values():
        guest.open(cases.path).play(cases.moves[:2])
        boards[cases.path] = guest.board()
    before = stats(guest)
    assert "Streak 2 days" in before

    sign_up(guest)
    expect(guest.page.get_by_text("your 2-day streak, 3 solves and 2 unfinished games")).to_be_visible()
    guest.expect_accessible()
    link(guest)
    assert not guest_progress(guest)
    assert not [key for key in guest.storage() if ":guest:earned:" in key]

    laptop = sign_in(device())
    assert stats(laptop) == before
    laptop.page.goto("/")
    expect(laptop.page.get_by_text("2-day streak · next in")).to_be_visible()
    expect(laptop.page.get_by_role("region", name="Unfinished games").get_by_role("link")).to_have_count(2)
    laptop.page.goto("/four-winds/")
    expect(laptop.page.get_by_role("button", name="Level 2")).to_contain_text("Open")
    for path, board in boards.items():
        assert laptop.open(path).board() == board


def test_linking_overlapping_history_gives_the_union_however_often_it_is_sent(device, signed_in):
    both, own, guests = history()
    laptop, guest = signed_in(), device()
    plant(laptop, [record(FUTOSHIKI, 1), record(FOUR_WINDS, 4)], [both, own])
    assert "Solves 2" in stats(laptop)
    undone = record(FOUR_WINDS, 2, attempt="b" * 32)
    undone["log"][1]["deed"] = "undo"
    plant(guest, [record(FUTOSHIKI, 3), undone, record(FUTOSHIKI, 1, context="practice")], [both, guests])
    held = guest_progress(guest)

    sign_in(guest)
    guest.page.route("**/sync/", lose_the_replies_to_results)
    link(guest, "Nothing is lost")
    assert (guest_progress(guest), Result.objects.count()) == (held, 3)
    guest.page.unroute_all(behavior="wait")
    guest.page.reload()
    guest.button("Link to my account").click()
    guest.page.get_by_role("region", name="As a guest").get_by_role("button").click()
    expect(guest.status).to_contain_text("Linked.")

    assert not guest_progress(guest)
    assert sorted(len(json.loads(game.record)["log"]) for game in Game.objects.all()) == [1, 2, 3]
    assert "Solves 3" in stats(laptop)


def test_what_the_server_refuses_stays_with_the_guest_and_holds_nothing_else_up(player, fern):
    forged = result(FUTOSHIKI, entries=FUTOSHIKI.blank)
    plant(player, [record(FUTOSHIKI, format=2)], [forged, *history()])
    link(sign_in(player), "the rest is linked")
    assert (len(guest_progress(player)), Result.objects.count()) == (2, 3)


def test_after_one_member_signs_out_the_next_gets_nothing_of_theirs(player, fern):
    plant(player, results=history()[:1])
    guests = guest_progress(player)
    sign_in(player).open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    expect_saved(player)
    other_tab = player.new_tab()
    other_tab.page.context.route("**/sync/", lambda route: route.abort())
    other_tab.open(FOUR_WINDS.path).play(FOUR_WINDS.moves[:1])

    player.page.goto("/accounts/logout/")
    submit(player, "Sign out")
    expect(player.page.get_by_role("dialog")).to_contain_text("not in your account yet")
    player.button("Stay signed in").click()
    assert len(player.saved("game:")) == 2
    player.button("Sign out").click()
    player.button("Sign out anyway").click()
    expect(player.page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(other_tab.button("Undo")).to_be_disabled()
    assert fern.owner_key.hex not in json.dumps(player.storage())
    assert guests <= guest_progress(player)

    player.page.context.unroute("**/sync/")
    assert "Nothing solved yet" in stats(sign_up(player, "bracken"))
    expect(player.open(FUTOSHIKI.path).solved).to_be_hidden()
    assert Result.objects.get().user == fern


def test_work_left_by_an_expired_sign_in_waits_for_its_owner(signed_in, fern):
    player = signed_in().open(FUTOSHIKI.path)
    player.page.context.clear_cookies()
    player.play(FUTOSHIKI.moves)
    assert "Nothing solved yet" in stats(sign_up(player, "bracken"))
    player.page.goto("/accounts/logout/")
    submit(player, "Sign out")
    player.page.wait_for_url("/")
    assert not Result.objects.exists()
    sign_in(player)
    assert Result.objects.get().user == fern


def test_export_delete_sign_up_and_import_gives_the_same_stats(signed_in):
    player = signed_in()
    plant(player, [record(FUTOSHIKI, 2)], history())
    before = stats(player)
    file = export(player)

    player.page.goto("/accounts/")
    submit(player, "Delete my account")
    player.page.get_by_label("Your password").fill(PASSWORD)
    player.button("Delete for good").click()
    player.page.wait_for_url("/")
    assert (User.objects.count(), player.saved("result:")) == (0, [])

    assert "Nothing solved yet" in stats(sign_up(player))
    expect(import_file(player, file)).to_have_text("Imported 3 solves and 1 unfinished game.")
    expect(import_file(player, file)).to_contain_text("Nothing was added")
    assert stats(player) == before
    assert (Game.objects.count(), Result.objects.count()) == (1, 3)


def test_a_guest_moves_progress_by_file_and_a_bad_file_changes_nothing(device):
    old, new = device(), device()
    plant(old, [record(FUTOSHIKI, 2)], history())
    before = stats(old)
    file = export(old)

    stats(new)
    expect(import_file(new, file.replace('"clock":60000', '"clock":-1', 1))).to_contain_text("Nothing was imported")
    assert not guest_progress(new)
    expect(import_file(new, f"\ufeff{file}")).to_contain_text("Imported 3 solves")
    assert (stats(new), new.saved("game:")) == (before, old.saved("game:"))


def test_declining_to_link_loses_nothing(player, cases):
    player.open(cases.path).play(cases.moves[:2])
    board = player.board()
    sign_up(player).page.get_by_role("link", name="Not now").click()
    assert player.open(cases.path).board() != board
    player.page.goto("/accounts/logout/")
    with player.page.expect_navigation():
        submit(player, "Sign out")
    assert player.open(cases.path).board() == board


def test_after_a_failed_request_the_guests_copy_goes_as_soon_as_the_account_has_it(player, fern):
    plant(player, results=history())
    sign_in(player).page.route("**/sync/", lambda route: route.abort())
    link(player, "Nothing is lost")
    assert len(guest_progress(player)) == 3
    player.page.unroute("**/sync/")
    player.page.goto("/learn/")
    player.wait_until(lambda: not guest_progress(player))
    assert Result.objects.count() == 3


def test_a_choice_left_for_later_keeps_only_that_game_with_the_guest(player, signed_in):
    laptop = signed_in()
    plant(laptop, [record(FOUR_WINDS, 4)])
    stats(laptop)
    undone = record(FOUR_WINDS, 2, attempt="b" * 32)
    undone["log"][1]["deed"] = "undo"
    plant(player, [undone], history())
    sign_in(player).button("Link to my account").click()
    expect(player.page.get_by_role("region", name="In your account")).to_contain_text("4 moves")
    expect(player.page.get_by_role("dialog").get_by_role("img", name="No line is drawn.")).to_have_count(2)
    player.button("Decide later").click()
    expect(player.status).to_contain_text("waits for your choice")
    assert guest_progress(player) == {f"orderfern:guest:game:{FOUR_WINDS.code}:free"}

    mark(player).click()
    player.page.get_by_role("region", name="In your account").get_by_role("button").click()
    expect(player.status).to_contain_text("Linked.")
    assert not guest_progress(player)


@pytest.mark.parametrize("guest_solves", [True, False])
def test_linking_an_abandoned_hinted_game_leaves_a_clean_solve_clean(player, signed_in, guest_solves):
    laptop = signed_in()
    solver, quitter = (player, laptop) if guest_solves else (laptop, player)
    quitter.open(FUTOSHIKI.path).press("h")
    expect(quitter.button("Undo")).to_be_enabled()
    solver.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    sync(laptop)
    link(sign_in(player))
    sync(laptop)
    expect(laptop.page.locator(".finish-help")).to_have_text("No help used")
    sync(laptop)
    assert (Result.objects.get().assisted, SolveLog.objects.count()) == (False, 1)


def test_a_daily_solved_as_a_guest_and_as_a_member_counts_once(player, signed_in):
    laptop, daily = signed_in(), history()[0]
    plant(laptop, results=[daily])
    stats(laptop)
    plant(player, results=[daily | {"attempt": "b" * 32, "clock": 5000, "finishedAt": 10**12}])
    link(sign_in(player))
    page = stats(laptop)
    assert "Solves 1 No help used 1 repeat not counted" in page
    assert "Best 1:00" in page


def test_a_double_tap_answers_one_choice_of_boards_and_not_the_next(player, signed_in):
    laptop, contexts = signed_in(), ["free", "practice"]
    plant(laptop, [record(FOUR_WINDS, 4, context=context) for context in contexts])
    stats(laptop)
    undone = record(FOUR_WINDS, 2, attempt="b" * 32)
    undone["log"][1]["deed"] = "undo"
    plant(player, [undone | {"context": context} for context in contexts])
    player.page.clock.install()
    sign_in(player).button("Link to my account").click()
    keep = player.button("Keep this one").first
    expect(keep).to_be_enabled()
    player.page.clock.pause_at(timezone.now() + timedelta(minutes=10))
    place = player.centre(keep)
    player.page.mouse.click(*place)
    expect(keep).to_be_disabled()
    player.page.mouse.click(*place)
    player.page.clock.resume()
    expect(keep).to_be_enabled()
    assert len(player.saved("rival:")) == 1


def test_with_the_archive_blocked_the_guests_copy_still_goes_once_the_account_has_it(player, fern):
    player.page.add_init_script(BLOCK_ARCHIVE)
    plant(player, results=history())
    link(sign_in(player))
    assert (guest_progress(player), Result.objects.count()) == (set(), 3)


@pytest.mark.parametrize("has_played", [True, False])
def test_a_sign_up_on_the_way_to_another_page_stops_for_the_offer_if_there_is_one(device, has_played):
    guest = device()
    plant(guest, results=history() if has_played else [])
    guest.page.goto("/sets/new/")
    guest.page.get_by_role("link", name="Create an account").click()
    guest.page.wait_for_load_state("networkidle")
    guest.page.get_by_label("Username").fill("fern")
    guest.page.get_by_label("Password").fill(PASSWORD)
    guest.press("Enter")
    if has_played:
        expect(guest.page.get_by_role("link", name="Not now")).to_have_attribute("href", "/sets/new/")
        link(guest)
        guest.page.get_by_role("link", name="Carry on where you were").click()
    expect(guest.page.get_by_role("heading", name="New set")).to_be_visible()


@pytest.mark.parametrize("onward", ["https://elsewhere.example/", "//elsewhere.example/", "javascript:alert(1)"])
def test_the_account_page_leads_on_only_within_the_site(db, client, onward):
    client.force_login(User.objects.create_user("fern"))
    assert "Carry on" in client.get("/accounts/", {"next": "/sets/"}).text
    assert "Carry on" not in client.get("/accounts/", {"next": onward}).text
