"""Explain, Rewind and Try it."""

import json
import re

import pytest
from playwright.sync_api import expect

from play.boards import explain
from puzzles.teaching.solving import solving_path

NINE_BY_NINE = "f19mFPwLHcUKJy8W3CSo53tgy1T7qVXtf3bpVe4tGIb76L0O7gEP4EKqtZ19rw"
NEEDS_A_WHAT_IF = "f152pgCAPaXStQWTGzg"


def panel(player):
    return player.page.get_by_role("region", name="Explanation")


def says(player):
    """What a screen reader hears on entering the frame on show."""
    return panel(player).get_by_role("group")


def record(player):
    (saved,) = player.saved("game:")
    return saved


def open_after(player, path, moves):
    """Opens a saved game in which these moves, each {slot: value} or "try", were made."""
    saved = record(player.open(path))
    entries = list(saved["base"])
    for move in moves:
        if move == "try":
            saved["log"].append({"at": 0, "deed": move, "changes": []})
            continue
        changes = [[slot, entries[slot], value] for slot, value in move.items() if entries[slot] != value]
        saved["log"].append({"at": 0, "deed": "move", "changes": changes})
        entries = [move.get(slot, value) for slot, value in enumerate(entries)]
    (key,) = [key for key in player.storage() if ":game:" in key]
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(saved)])
    return player.reload()


def a_mistake(cases):
    entries = next(position["entries"] for position in cases.positions if position["name"].startswith("a wrong"))
    return {slot: value for slot, value in enumerate(entries) if value}


def test_explain_shows_where_then_why_and_only_apply_moves(player, cases):
    expected = solving_path(cases.code)[0]
    blank = player.open(cases.path).board()
    player.button("Explain").click()
    expect(says(player)).to_have_accessible_name(f"Where to look {expected.explanation.where}")
    picture, grid = player.page.locator(".overlay svg:visible"), player.page.get_by_role("grid")
    assert all(abs(side - grid.bounding_box()[name]) < 1 for name, side in picture.bounding_box().items())
    assert [each["name"] for each in record(player)["help"]] == ["nudge"]

    panel(player).get_by_role("button", name="Show why").click()
    expect(says(player)).to_contain_text(expected.conclusion)
    lesson = f"/learn/{cases.kind.slug}/{expected.technique.slug}/"
    expect(panel(player).get_by_role("link", name="Learn this")).to_have_attribute("href", lesson)
    assert record(player)["help"][-1]["technique"] == expected.technique.slug
    assert player.board() == blank
    player.expect_accessible()

    player.button("Apply").click()
    expect(panel(player)).to_be_hidden()
    (line,) = record(player)["log"]
    assert {(slot, after) for slot, _, after in line["changes"]} == {
        pair for pair in expected.explanation.move if pair[1]
    }
    player.press("u")
    player.expect_board(blank)


def test_the_key_alone_explains_to_the_finish_which_is_assisted(player, cases):
    *earlier, last = solving_path(cases.code)
    open_after(player, cases.path, [dict(move.explanation.move) for move in earlier]).press("e")
    expect(panel(player).get_by_role("button", name="Show why")).to_be_focused()
    player.press("Enter", *"e" * len(last.explanation.steps))
    expect(player.solved).to_be_visible()
    expect(player.page.get_by_role("region", name="Solved")).to_contain_text("Assisted: 1 explanation")


def test_a_move_a_touch_or_escape_closes_the_explanation(player, cases):
    player.open(cases.path)
    for close in (lambda: player.play(cases.moves[:1]), lambda: player.press("Escape"), player.squares.nth(4).click):
        player.button("Explain").click()
        expect(says(player)).to_be_visible()
        close()
        expect(panel(player)).to_be_hidden()
        expect(player.page.locator(".overlay svg")).to_have_count(0)


def test_a_what_if_is_walked_through_and_back_across_its_parts(player, monkeypatch):
    monkeypatch.setattr(explain, "STEPS_AT_ONCE", 3)
    move = max(solving_path(NEEDS_A_WHAT_IF), key=lambda move: len(move.explanation.steps))
    open_after(player, f"/p/{NEEDS_A_WHAT_IF}/", [dict(enumerate(move.before))]).press("e")
    expect(says(player)).to_be_visible()
    steps = move.explanation.steps[:5]
    for step in steps:
        player.press("Enter")
        expect(says(player)).to_contain_text(step.text)
    for step in reversed(steps[:-1]):
        player.button("Back").click()
        expect(says(player)).to_contain_text(step.text)
    expect(player.button("Back")).to_be_disabled()
    expect(player.page.locator(".overlay svg:visible")).to_have_count(1)


def test_a_run_of_taps_on_next_never_presses_apply(phone):
    move = next(move for move in solving_path(NEEDS_A_WHAT_IF) if len(move.explanation.steps) > 2)
    steps = move.explanation.steps
    before = open_after(phone, f"/p/{NEEDS_A_WHAT_IF}/", [dict(enumerate(move.before))]).board()
    phone.button("Explain").tap()
    phone.button("Show why").tap()
    spot = phone.centre(phone.button("Next"))
    for _ in range(len(steps) + 1):
        # Slower than a double tap, so that only the buttons' places protect Apply.
        phone.page.wait_for_timeout(500)
        phone.page.touchscreen.tap(*spot)
    expect(says(phone)).to_contain_text(steps[-1].text)
    assert phone.board() == before


def test_each_quick_tap_on_next_is_a_step(phone):
    move = next(move for move in solving_path(NEEDS_A_WHAT_IF) if len(move.explanation.steps) > 2)
    open_after(phone, f"/p/{NEEDS_A_WHAT_IF}/", [dict(enumerate(move.before))]).button("Explain").tap()
    phone.button("Show why").tap()
    phone.button("Next").tap(trial=True)
    spot = phone.centre(phone.button("Next"))
    for _ in range(2):
        phone.page.touchscreen.tap(*spot)
    expect(says(phone)).to_contain_text(move.explanation.steps[2].text)


def test_explain_is_never_rationed_and_spends_no_hint(player):
    player.open("/p/w155d5a44e3a2c1/")
    left = player.page.locator("[data-hints-left]")
    for hints in (2, 1, 0):
        player.button("Explain").click()
        panel(player).get_by_role("button", name="Show why", exact=True).click()
        panel(player).get_by_role("button", name="Close").click()
        player.press("h")
        expect(left).to_have_text(str(hints))
    player.press("c")
    expect(player.status).to_have_text("No line is too long.")
    while not player.solved.is_visible():
        player.button("Explain").click()
        panel(player).get_by_role("button", name="Show why").click()
        player.button("Apply").click()


def test_the_panel_and_a_trial_fit_a_phone_with_the_largest_board(phone):
    move = max(solving_path(NINE_BY_NINE), key=lambda move: max(len(step.text) for step in move.explanation.steps))
    open_after(phone, f"/p/{NINE_BY_NINE}/", [dict(enumerate(move.before))]).button("More").tap()
    phone.button("Try it").tap()
    phone.button("Explain").tap()
    expect(says(phone)).to_be_visible()
    for step in move.explanation.steps:
        phone.press("e")
        expect(says(phone)).to_contain_text(step.text)
        assert phone.page.evaluate("document.documentElement.scrollHeight") <= 640
    for name in ("Keep", "Discard", "Apply"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)
    phone.expect_no_sideways_scroll()


def test_with_no_connection_only_explain_is_missing_and_it_is_not_counted(player, cases):
    open_after(player, cases.path, [a_mistake(cases)]).page.context.set_offline(True)
    player.button("Explain").click()
    expect(player.status).to_contain_text("could not be reached")
    assert record(player)["help"] == []
    player.button("Check").click()
    expect(player.status).to_have_text(re.compile("is wrong|too long"))
    player.button("Rewind to my first mistake").click()
    expect(player.status).to_contain_text("Back 1 move")
    player.press("h")
    assert [each["name"] for each in record(player)["help"]] == ["check", "rewind", "hint"]
    assert all(cases.solution[slot] == after for slot, _, after in record(player)["log"][-1]["changes"])


def test_a_mistake_is_said_first_and_rewind_goes_to_just_before_it(player, cases):
    mistake = a_mistake(cases)
    right = [{slot: value} for slot, value in enumerate(cases.solution) if value and slot not in mistake]
    mended = [mistake, dict.fromkeys(mistake, 0), right[0]]
    mistaken = open_after(player, cases.path, [*mended, mistake, right[1]]).board()
    player.press("u", "u")
    before = player.board()
    player.press("y", "y", "e")
    expect(says(player)).to_contain_text("There is a mistake")
    panel(player).get_by_role("button", name="Rewind to my first mistake").click()
    expect(player.status).to_contain_text("Back 2 moves")
    assert player.board() == before
    assert record(player)["help"][-1]["name"] == "rewind"
    player.button("Rewind to my first mistake").click()
    expect(player.status).to_have_text("There is no mistake to go back to.")
    player.press("y", "y")
    player.expect_board(mistaken)


def test_rewind_passes_a_mistake_that_led_to_another_and_keeps_the_notes(player):
    notes, first, second, mended = {18: 0b110}, {0: 2}, {1: 2, 18: 0b100}, {0: 1}
    open_after(player, "/p/f14uX4e1lzl7x9Q/", [notes, first, second, mended])
    player.button("Rewind to my first mistake").click()
    expect(player.status).to_contain_text("Back 3 moves")
    assert "notes 2" in player.board()[2]
    assert "3" in player.board()[2].split("notes")[1]


def test_a_trial_does_not_move_a_desktops_controls(player, cases):
    controls = player.open(cases.path).page.locator(".controls")
    before = controls.bounding_box()
    player.button("Try it").click()
    expect(player.button("Keep")).to_be_visible()
    assert controls.bounding_box() == before


def test_a_trial_survives_a_reload_until_it_is_discarded_or_kept(player, cases):
    blank = player.open(cases.path).board()
    player.button("Try it").click()
    player.play(cases.moves[:1])
    tried = player.board()
    assert any("tentative" in name for name in tried)
    assert player.reload().board() == tried
    player.button("Discard").click()
    player.expect_board(blank)
    expect(player.button("Keep")).to_be_hidden()

    player.reload().button("Try it").click()
    player.play(cases.moves[:1])
    player.button("Keep").click()
    kept = player.reload().board()
    assert kept != blank
    assert not any("tentative" in name for name in kept)
    assert record(player)["help"] == []


def test_rewind_past_a_trials_mark_ends_it_so_discard_cannot_bring_the_mistake_back(player, cases):
    mistake = a_mistake(cases)
    right = next({slot: value} for slot, value in enumerate(cases.solution) if value and slot not in mistake)
    expect(open_after(player, cases.path, [mistake, "try", right]).button("Discard")).to_be_visible()
    player.button("Rewind to my first mistake").click()
    expect(player.button("Discard")).to_be_hidden()
    player.reload().press("h", "h")
    assert not any("tentative" in name for name in player.board())
    expect(player.button("Discard")).to_be_hidden()


@pytest.mark.parametrize("ending", ["Keep", "Discard"])
def test_undo_brings_a_trial_back(player, cases, ending):
    player.open(cases.path).button("Try it").click()
    player.play(cases.moves[:1])
    tried = player.board()
    player.button(ending).click()
    ended = player.board()
    player.reload().press("u")
    player.expect_board(tried)
    expect(player.button("Discard")).to_be_visible()
    player.press("y")
    player.expect_board(ended)
    expect(player.button("Discard")).to_be_hidden()


def test_rewind_goes_back_to_before_a_true_note_was_struck_but_passes_unfinished_notes(player):
    # The answers of these two squares are 1 and 2.
    open_after(player, "/p/f14uX4e1lzl7x9Q/", [{18: 0b1000}, {16: 0b0011}, {16: 0b0010}, {15: 1}])
    player.button("Rewind to my first mistake").click()
    expect(player.status).to_contain_text("Back 2 moves")
    assert "notes 1 2" in player.board()[0]
