"""No progress is lost: to a damaged record, to storage that refuses, or to another tab."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.storage import BLOCK_STORAGE, FILL_STORAGE, free_storage
from tests.cases import CASES

DEAF_TAB = "addEventListener('storage', event => event.stopImmediatePropagation(), true)"
DEAF_TAB += "; BroadcastChannel.prototype.addEventListener = () => {}"

DAMAGE = {
    "cut short": (lambda record: json.dumps(record)[:-30], "damaged"),
    "a slot off the board": (
        lambda record: json.dumps(record | {"log": [{"at": 0, "deed": "move", "changes": [[9999, 0, 1]]}]}),
        "damaged",
    ),
    "a newer format": (lambda record: json.dumps({"format": 2, "moves": "unknown"}), "newer version"),
}

any_kind = next(iter(CASES.values()))


def key_of(cases):
    return f"orderfern:guest:game:{cases.code}:free"


def plant(player, key, text):
    """From a page with no game, which would save over it on leaving."""
    player.page.goto("/")
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unreadable_save_is_untouched_until_the_player_replaces_it(player, damage):
    spoil, words = DAMAGE[damage]
    player.open(any_kind.path).play(any_kind.moves[:2])
    text = spoil(player.saved("game:")[0])
    plant(player, key_of(any_kind), text)
    player.page.reload()
    player.page.get_by_role("link", name="A save that cannot be read").or_(
        player.page.get_by_role("link", name="so far")
    ).click()

    expect(player.ready().page.get_by_role("alert")).to_contain_text(words, use_inner_text=True)
    player.play(any_kind.moves[:1])
    moved = player.board()
    with player.page.expect_download() as download:
        player.button("Download it").click()
    assert download.value.path().read_text() == text
    player.button("Replace it").click()
    player.button("Cancel").click()
    assert player.storage()[key_of(any_kind)] == text

    player.button("Replace it").click()
    player.button("Replace").click()
    expect(player.page.get_by_role("alert")).to_be_hidden()
    assert player.reload().board() == moved


def test_other_records_work_beside_damaged_ones(player, cases):
    for name in ["game:junk:free", "result:junk", "settings"]:
        plant(player, f"orderfern:guest:{name}", "{")
    player.open(cases.path).play(cases.moves[:2])
    moved = player.board()
    assert player.reload().board() == moved
    player.page.goto("/")
    expect(player.page.get_by_role("region", name="Unfinished games").get_by_role("link")).to_have_count(2)
    assert player.storage()["orderfern:guest:game:junk:free"] == "{"


def test_with_storage_blocked_play_goes_on_and_the_page_says_so(player, cases):
    player.page.add_init_script(BLOCK_STORAGE)
    player.open(cases.path)
    expect(player.page.get_by_role("alert")).to_contain_text("cannot save")
    player.play(cases.moves)
    expect(player.solved).to_be_visible()


def test_full_storage_is_told_and_saving_resumes_when_there_is_room(player):
    player.open(any_kind.path).page.evaluate(FILL_STORAGE)
    player.play(any_kind.moves[:2])
    expect(player.page.get_by_role("alert")).to_contain_text("cannot save")
    free_storage(player)
    player.play(any_kind.moves[2:3])
    expect(player.page.get_by_role("alert")).to_be_hidden()
    moved = player.board()
    assert player.reload().board() == moved


def test_a_second_tab_follows_the_first(player, cases):
    player.open(cases.path)
    second = player.new_tab().open(cases.path)
    player.play(cases.moves[:1])
    one_move = player.board()
    player.play(cases.moves[1:2])
    second.expect_board(player.board())
    second.press("u")
    player.expect_board(one_move)
    second.press("y")
    player.expect_board(second.board())
    player.play(cases.moves[2:])
    expect(second.solved).to_be_visible()
    assert len(second.saved("result:")) == 1


def test_a_stale_tab_neither_overwrites_work_nor_unsolves(player, cases):
    player.page.add_init_script(DEAF_TAB)
    player.open(cases.path).play(cases.moves[:1])
    stale, fresh = player, player.new_tab().open(cases.path)
    fresh.press("u")
    fresh.play(cases.moves[:3])
    stale.page.wait_for_function("key => JSON.parse(localStorage[key]).log.length === 5", arg=key_of(cases))

    stale.press("p", "p")
    assert stale.board() == fresh.board()

    fresh.play(cases.moves[3:])
    stale.wait_until(lambda: stale.saved("game:")[0]["finished"])
    stale.press("u")
    expect(stale.solved).to_be_visible()
    assert fresh.reload().saved("game:")[0]["base"] == cases.saved_solution


def test_a_late_write_from_a_stale_tab_is_put_right(player):
    player.open(any_kind.path).play(any_kind.moves[:1])
    older = player.storage()[key_of(any_kind)]
    player.play(any_kind.moves[1:3])
    moved = player.board()
    other = player.new_tab()
    plant(other, key_of(any_kind), older)
    other.page.wait_for_function("key => JSON.parse(localStorage[key]).log.length === 3", arg=key_of(any_kind))
    assert player.board() == moved


def test_a_late_write_from_a_stale_tab_does_not_unsolve(player):
    player.open(any_kind.path).play(any_kind.moves[:-1])
    unsolved = player.storage()[key_of(any_kind)]
    player.play(any_kind.moves[-1:])
    other = player.new_tab()
    plant(other, key_of(any_kind), unsolved)
    other.wait_until(lambda: other.saved("game:")[0]["finished"])
    expect(player.solved).to_be_visible()


def test_a_very_long_game_folds_its_oldest_history_and_keeps_saving(player):
    player.open(any_kind.path).play(any_kind.moves[:1])
    [record] = player.saved("game:")
    [line] = record["log"]
    undo = line | {"deed": "undo", "changes": [[slot, after, before] for slot, before, after in line["changes"]]}
    long_log = [line, undo] * 5000
    plant(player, key_of(any_kind), json.dumps(record | {"log": long_log}))

    player.open(any_kind.path).play(any_kind.moves[:1])
    one_move = player.board()
    player.play(any_kind.moves[1:2])
    [record] = player.saved("game:")
    assert record["folded"] + len(record["log"]) == len(long_log) + 2
    assert len(record["log"]) < len(long_log) * 0.6
    player.reload().press("u")
    assert player.board() == one_move
