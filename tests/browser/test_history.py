"""What only grows moves out of localStorage, and nothing is lost on the way or when there is no room."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.accounts.documents import other_puzzles, record, result
from tests.browser.accounts.members import module, plant, stats
from tests.browser.storage import BLOCK_ARCHIVE, BREAK_ARCHIVE, FILL_STORAGE, HOLD_UP_SAVING, free_storage, local_names
from tests.cases import CASES

FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], CASES["four-winds"]


def finished(solve):
    """The game that ended in this result."""
    label = {name: solve[name] for name in ("attempt", "code", "context", "kind", "preset", "clock")}
    end = {"at": solve["finishedAt"], "on": solve["finishedOn"]}
    return record(FUTOSHIKI, **label, base=solve["entries"], folded=9, finished=end)


def test_a_finish_leaves_local_storage_with_its_whole_timed_log(player, cases):
    player.open(cases.path).play([*cases.moves[:2], ["u"], ["y"], *cases.moves[2:-1]])
    [before] = player.saved("game:")
    player.play(cases.moves[-1:])
    player.wait_until(lambda: not local_names(player, "game:", "result:", "log:"))
    [log], [solve] = player.saved("log:"), player.saved("result:")
    deeds = ["move", "undo", "redo"]
    lines = [[line["at"], deeds.index(line["deed"]), *sum(line["changes"], [])] for line in before["log"]]  # noqa: RUF017
    assert (log["attempt"], log["lines"][:-1], log["lines"][-1][0]) == (solve["attempt"], lines, solve["clock"])
    expect(player.reload().solved).to_be_visible()


def test_a_store_that_has_filled_up_makes_room_by_itself(player):
    solves = [result(FUTOSHIKI, **puzzle) for puzzle in other_puzzles(FUTOSHIKI, 30)]
    games = [record(FOUR_WINDS, 2, context=f"daily:four-winds:2026-03-{n:02}", updatedAt=n) for n in range(1, 29)]
    plant(player, [*games, *map(finished, solves)], solves)
    player.page.evaluate(FILL_STORAGE)
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:2])
    player.wait_until(lambda: len(local_names(player, "game:", "result:")) <= 21)
    expect(player.page.get_by_role("alert")).to_be_hidden()
    moved = player.board()
    assert player.reload().board() == moved
    assert all(game in player.saved("game:") for game in games)
    assert "Solves 30" in stats(player)


def test_a_game_that_was_moved_to_the_archive_is_listed_and_plays_on(player):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:2])
    moved = player.board()
    later = [record(FOUR_WINDS, context=f"level:{n}", updatedAt=10**13) for n in range(20)]
    player.page.goto("/learn/")
    plant(player, later)
    player.page.goto("/")
    player.wait_until(lambda: not local_names(player, f"game:{FUTOSHIKI.code}"))
    player.page.get_by_role("region", name="Unfinished games").get_by_role("link").click()
    assert player.ready().board() == moved
    player.solve_by_digits()


def test_with_local_storage_full_a_finish_is_saved(player):
    player.open(FUTOSHIKI.path).page.evaluate(FILL_STORAGE)
    player.play(FUTOSHIKI.moves[:-1])
    expect(player.page.get_by_role("alert")).to_contain_text("cannot save")
    player.play(FUTOSHIKI.moves[-1:])
    player.wait_until(lambda: player.saved("log:"))
    expect(player.reload().solved).to_be_visible()
    assert "Solves 1" in stats(player)


def test_with_no_room_anywhere_the_warning_stands_until_the_finish_is_saved(player):
    player.page.add_init_script(BLOCK_ARCHIVE)
    player.open(FUTOSHIKI.path).page.evaluate(FILL_STORAGE)
    player.play(FUTOSHIKI.moves)
    expect(player.solved).to_be_visible()
    player.page.evaluate(f"async () => (await {module('saves/upkeep')}).moveToArchive()")
    expect(player.page.get_by_role("alert")).to_contain_text("cannot save")
    assert not player.saved("result:")
    free_storage(player)
    expect(player.page.get_by_role("alert")).to_be_hidden()
    assert "Solves 1" in stats(player)


def test_a_finish_stays_in_local_storage_until_the_archive_has_confirmed_it(player):
    player.page.add_init_script(BLOCK_ARCHIVE)
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    assert "Solves 1" in stats(player)
    assert len(local_names(player, "game:", "result:", "log:")) == 3
    other = player.new_tab()
    assert "Solves 1" in stats(other)
    other.wait_until(lambda: not local_names(other, "game:", "result:", "log:"))


@pytest.mark.parametrize("can_be_rebuilt", [True, False])
def test_a_result_that_is_cut_short_is_rebuilt_or_told_of(player, can_be_rebuilt):
    solve = result(FOUR_WINDS, context="level:1", preset="1")
    key, text = f"orderfern:guest:result:{solve['attempt']}", json.dumps(solve)[:-20]
    plant(player, [finished(solve)] * can_be_rebuilt)
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    player.page.goto("/four-winds/", wait_until="networkidle")
    level, notice = player.page.get_by_role("button", name="Level 2"), player.page.get_by_text("result cannot be read")
    expect(level).to_contain_text("Open" if can_be_rebuilt else "Locked")
    expect(notice).to_be_visible(visible=not can_be_rebuilt)
    assert player.storage()[key] == text
    if not can_be_rebuilt:
        with player.page.expect_download() as download:
            player.button("Download it").click()
        assert download.value.path().read_text() == text
        player.button("Remove it").click()
        player.button("Remove").click()
        expect(notice).to_be_hidden()


def test_an_unfinished_game_of_a_locked_level_opens_as_it_was_left(player):
    player.page.goto("/four-winds/deal/2/")
    player.page.wait_for_url("/p/*/")
    label = {name: player.ready().data[name] for name in ("code", "kind", "preset", "fingerprint")}
    limits = player.data["limits"]
    line = {"at": 1, "deed": "move", "changes": [[next(slot for slot, most in enumerate(limits) if most), 0, 1]]}
    player.page.goto("/learn/")
    plant(player, [record(FOUR_WINDS, **label, context="level:2", base=[0] * len(limits), log=[line])])
    player.page.goto("/")
    player.page.get_by_role("region", name="Unfinished games").get_by_role("link").click()
    expect(player.ready().button("Undo")).to_be_enabled()
    assert "/level/2/" in player.page.url


@pytest.mark.parametrize("chosen", ["Saved first", "Held back"])
def test_two_tabs_that_both_moved_while_saving_was_held_up_offer_the_choice(player, chosen):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    second = player.new_tab().open(FUTOSHIKI.path)
    for tab in (player, second):
        tab.page.evaluate(HOLD_UP_SAVING)
    player.play(FUTOSHIKI.moves[1:3])
    second.press("u")
    boards = {"Saved first": player.board(), "Held back": second.board()}
    for tab in (player, second):
        tab.page.evaluate("resumeSaving()")
        expect(tab.page.get_by_role("alert")).to_be_hidden()
    side = second.page.get_by_role("dialog").get_by_role("region", name=chosen)
    expect(side.get_by_role("img")).to_have_accessible_name(
        {"Saved first": re.compile("^Row 1: 1, 3, "), "Held back": re.compile("^Row 1: empty, empty, ")}[chosen]
    )
    side.get_by_role("button").click()
    for tab in (player, second):
        expect(tab.page.get_by_role("dialog")).to_have_count(0)
        tab.expect_board(boards[chosen])


@pytest.mark.parametrize("is_granted", [True, False])
def test_where_the_browser_refuses_persistent_storage_a_guest_with_a_few_solves_is_told_once(player, is_granted):
    player.page.add_init_script(f"navigator.storage.persist = async () => (window.asked = true, {int(is_granted)})")
    offer = player.page.get_by_text("may erase your solves")

    def finish(play):
        play()
        expect(player.solved).to_be_visible()
        player.wait_until(lambda: not player.saved("unreported:"))

    puzzles = other_puzzles(FUTOSHIKI, 4)
    for number, puzzle in enumerate(puzzles, start=1):
        finish(player.open(f"/p/{puzzle['code']}/").solve_by_digits)
        if number in (1, 3):
            player.page.wait_for_function("window.asked")
        expect(offer).to_be_visible(visible=number == 3 and not is_granted)


def test_a_board_plays_and_saves_while_the_archive_cannot_be_read(player):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:2])
    moved = player.board()
    player.page.add_init_script(BREAK_ARCHIVE)
    assert player.reload().board() == moved
    player.solve_by_digits()
    assert "Solves 1" in stats(player.new_tab())
