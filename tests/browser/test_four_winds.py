"""Played on this board, whose squares are numbered from 0 in reading order:

. . . . 6      0  1  2  3  4
. 2 . . .      5  6  7  8  9
3 . . 5 .     10 11 12 13 14
. . 2 . .     15 16 17 18 19
1 . . . .     20 21 22 23 24
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pen import Finger, Mouse, lines_of, solve_by_dragging
from tests.cases import CASES
from tests.puzzles.kinds.four_winds.boards import KIND, OBLONG, board, starters

CASE = CASES["four-winds"]


def having(player, words):
    return [square for square, name in enumerate(player.board()) if words in name]


def covered(player):
    return having(player, "covered by")


def style(locator, name):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", name)


@pytest.fixture
def mouse(player):
    return Mouse(player.open(CASE.path))


def test_an_oblong_board_with_a_zero_is_solved_by_mouse_drags_alone(player):
    solve_by_dragging(player.open(f"/p/{KIND.encode(board(OBLONG))}/"), Mouse(player))


def test_the_largest_level_fills_a_phones_width_and_is_solved_by_touch_drags(phone):
    phone.open(f"/p/{KIND.encode(starters('8')[0])}/")
    box = phone.page.get_by_role("grid").bounding_box()
    assert (box["x"], box["width"]) == (0, 360)
    phone.expect_no_sideways_scroll()
    solve_by_dragging(phone, Finger(phone))


def test_a_board_is_solved_by_taps_alone(phone):
    finger = Finger(phone.open(CASE.path))
    for number, end in lines_of(CASE.puzzle):
        finger.tap(number, end)
    expect(phone.solved).to_be_visible()


def test_a_board_is_solved_by_keyboard_alone(player):
    player.open(CASE.path).play(CASE.moves)
    expect(player.solved).to_be_visible()


def test_a_drag_sets_a_lines_length_in_one_undo_step(player, mouse):
    mouse.drag(4, 9, 14, 19)
    assert covered(player) == [9, 14, 19]
    mouse.drag(14, 24)
    assert covered(player) == [9, 14, 19, 24]
    mouse.drag(24, 9)
    assert covered(player) == [9]
    player.press("u", "u")
    assert covered(player) == [9, 14, 19]
    mouse.drag(19, (4, 0, -1))
    assert covered(player) == []
    player.press("u")
    mouse.drag(4, 9, (4, 0.1, -0.2))
    assert covered(player) == []


def test_a_line_halts_at_a_number_or_a_line_but_not_at_its_count(player, mouse):
    mouse.drag(10, 14)
    assert covered(player) == [11, 12]
    mouse.drag(6, 21)
    assert covered(player) == [11, 12]
    mouse.drag(20, (24, 2, 0))
    assert covered(player) == [11, 12, 21, 22, 23, 24]


def test_a_slanting_drag_holds_its_line_and_a_false_start_is_forgiven(player, mouse):
    mouse.drag(4, 9, (13, 0.2, 0), (22, 0, 0.1))
    assert covered(player) == [9, 14, 19, 24]
    mouse.drag((13, -0.4, 0), (12, 0.05, -0.1), 8, 3)
    assert covered(player) == [3, 8, 9, 14, 19, 24]


def test_the_line_follows_the_pen_and_is_saved_only_when_it_lifts(player, mouse):
    mouse.hold(4, (14, 0, 0.3))
    tip = player.page.locator(".under-pen").bounding_box()
    assert tip["y"] + tip["height"] == pytest.approx(mouse.point((14, 0, 0.3))["y"], abs=2)
    assert covered(player) == [9, 14]
    assert player.saved("game:")[0]["log"] == []
    player.press("Escape")
    mouse.lift()
    assert covered(player) == []


def test_a_second_finger_or_a_cancelled_touch_commits_nothing(phone):
    finger = Finger(phone.open(CASE.path))
    for interruption in (["touchCancel"], ["touchStart", finger.point(14), finger.point(20)]):
        finger.hold(4, 9, 14)
        expect(phone.squares.nth(14)).to_have_accessible_name(re.compile("covered"))
        finger.send(*interruption)
        expect(phone.squares.nth(14)).to_have_accessible_name(re.compile("empty"))
    finger.lift()
    finger.drag(10, 11)
    expect(phone.squares.nth(11)).to_have_accessible_name(re.compile("covered"))
    assert covered(phone) == [11]
    assert having(phone, "selected") == []


def test_a_tap_on_a_bare_square_draws_or_asks_which_number(player, mouse):
    mouse.drag((21, 0.4, 0), (22, -0.4, 0))
    assert covered(player) == [21]
    mouse.tap(0)
    expect(player.status).to_have_text("Which number: the 6 on the right or the 3 below?")
    assert covered(player) == [21]
    mouse.tap(10)
    assert covered(player) == [0, 5, 21]
    player.squares.nth(24).evaluate("cell => cell.click()")
    assert 24 in covered(player)


def test_a_double_tap_on_a_bare_square_draws_its_line_once(phone):
    finger = Finger(phone.open(CASE.path))
    finger.tap_in_a_run(24, 24, 21, 21)
    assert covered(phone) == [9, 14, 19, 21, 24]
    finger.tap_in_a_run(24, 19)
    assert covered(phone) == [9, 14, 21]


def test_a_double_tap_trims_a_line_once_and_leaves_a_number_selected(phone):
    finger = Finger(phone.open(CASE.path))
    finger.tap_in_a_run(24, 14, 14)
    assert covered(phone) == [9, 14]
    finger.tap_in_a_run(6, 6)
    assert (covered(phone), having(phone, "selected")) == ([9, 14], [6])


def test_a_double_click_draws_once_and_two_single_clicks_are_two(player):
    player.open(CASE.path).squares.nth(24).dblclick()
    assert covered(player) == [9, 14, 19, 24]
    for _ in range(2):
        player.squares.nth(21).click()
    assert covered(player) == [9, 14, 19, 24]


def test_a_later_tap_on_the_same_square_shortens_the_line(phone):
    Finger(phone.open(CASE.path)).tap_in_a_run(24, 24, apart=1)
    assert covered(phone) == [9, 14, 19]


def test_a_tap_on_a_number_lights_its_reach_for_the_next_tap(player, mouse):
    mouse.tap(6)
    assert (having(player, "selected"), having(player, "within reach")) == ([6], [1, 5, 7, 8, 11, 16])
    assert style(player.squares.nth(7), "backgroundColor") != style(player.squares.nth(9), "backgroundColor")
    mouse.tap(24)
    expect(player.status).to_have_text("The 2 does not reach row 5, column 5.")
    mouse.tap(6, 8)
    assert (covered(player), having(player, "selected")) == ([7, 8], [])


def test_a_tap_trims_a_line_or_takes_off_its_end(player, mouse):
    mouse.drag(4, 24)
    mouse.tap(14)
    assert covered(player) == [9, 14]
    mouse.tap(14)
    assert covered(player) == [9]


def test_keys_tap_lengthen_erase_and_deselect(player, mouse):
    player.press("End", "End", *["Shift+ArrowDown"] * 5)
    expect(player.status).to_have_text("The 6 can go no further down.")
    player.press("Enter")
    assert having(player, "within reach") == [2, 3]
    player.press("Escape")
    assert having(player, "within reach") == []
    player.press("Space", "ArrowLeft", "Enter", "ArrowRight", "ArrowDown", "ArrowDown", "Backspace")
    assert covered(player) == [3, 9]
    assert player.board()[4] == "Row 1, column 5, number 6, 1 down, 1 to the left, 4 to cover"
    assert player.board()[9] == "Row 2, column 5, covered by the 6 above, end of line"
    player.press("ArrowUp", "ArrowUp", "Backspace")
    assert covered(player) == []


def test_a_complete_number_turns_solid_and_lines_that_meet_stay_two(player, mouse):
    mouse.drag(20, 21)
    mouse.drag(10, 11)
    mouse.drag(13, 12)
    one, three = (player.squares.nth(square).locator(".number") for square in (20, 10))
    assert style(one, "backgroundColor") == style(one, "borderTopColor")
    assert style(three, "backgroundColor") != style(three, "borderTopColor")
    east, west = player.squares.nth(10).locator("[data-wind='1']"), player.squares.nth(13).locator("[data-wind='3']")
    assert style(east, "backgroundColor") == style(three, "borderTopColor") != style(west, "backgroundColor")
    tile = player.squares.first.bounding_box()["width"]
    assert west.bounding_box()["x"] - east.bounding_box()["x"] - east.bounding_box()["width"] > tile * 0.9


@pytest.mark.parametrize(
    ("line", "square", "name", "words", "cue"),
    [
        ((20, 22), 20, "covers too many", "The 1 in row 5, column 1 covers 1 square too many.", "solid"),
        (
            (13, 3),
            4,
            "too little room",
            "The 6 in row 1, column 5 needs 6 more, but has room for only 4.",
            "dashed",
        ),
        ((20, 15), 21, "no number reaches it", "No number reaches row 5, column 2 any more.", "gradient"),
    ],
    ids=["overspent", "hemmed in", "unreached"],
)
def test_trouble_comes_and_goes_in_shape_and_in_words(player, mouse, line, square, name, words, cue):
    def shape():
        cell = player.squares.nth(square)
        return style(cell, "backgroundImage") if cue == "gradient" else style(cell.locator(".number"), "outlineStyle")

    mouse.drag(*line)
    expect(player.status).to_have_text(words)
    assert having(player, name) == [square]
    assert cue in shape()
    player.page.emulate_media(forced_colors="active")
    assert cue in shape()
    player.page.emulate_media(forced_colors="none", media="print")
    assert shape() == "none"
    player.page.emulate_media(media="screen")
    mouse.drag(*reversed(line))
    expect(player.status).to_contain_text("has no line")
    assert having(player, name) == []
    assert shape() == "none"


def test_three_hints_are_all_that_a_board_gives(player, mouse):
    hint = player.page.get_by_role("button", name="Hint")
    mouse.drag(20, 15)
    hint.click()
    expect(player.status).to_have_text("Corrected: the 1 in row 5, column 1 has no line up.")
    for left in ("1 left", "0 left"):
        player.press("?")
        expect(hint).to_contain_text(left)
    hinted = covered(player)
    player.button("Clear").click()
    assert covered(player) == []
    player.press("u")
    assert covered(player) == hinted != []
    player.press("u")
    before = player.reload().board()
    expect(hint).to_contain_text("0 left")
    player.press("h")
    expect(player.status).to_have_text("There are no hints left for this board. Explain still works.")
    assert player.board() == before


def level(player, number):
    return player.page.get_by_role("button", name=re.compile(f"^Level {number}"))


def open_map(player):
    player.page.goto("/four-winds/")
    expect(player.page.locator(".chooser:not([inert])")).to_be_visible()


def test_solving_a_level_unlocks_the_next(player):
    open_map(player)
    level(player, 2).click(force=True)
    expect(player.status).to_have_text("Solve Level 1 to unlock Level 2.")
    solve_by_dragging(player.swap(level(player, 1)), Mouse(player))
    assert player.swap(player.button("Next: Level 2")).data["context"] == "level:2"
    open_map(player)
    for number, state in enumerate(["Solved", "Open", "Locked"], 1):
        expect(level(player, number)).to_contain_text(state)
    player.expect_accessible()


@pytest.mark.parametrize(("name", "preset"), [("12×12", "12x12"), ("Expert", "expert")])
def test_a_preset_beyond_the_levels_is_open_leads_to_another_and_unlocks_nothing(player, name, preset):
    open_map(player)
    player.swap(player.page.get_by_role("button", name=re.compile(f"^{name}")))
    assert (player.data["preset"], player.data["context"]) == (preset, "free")
    solve_by_dragging(player, Mouse(player))
    assert player.swap(player.button("Next puzzle")).data["preset"] == preset
    open_map(player)
    expect(player.page.get_by_role("button", name="Locked")).to_have_count(7)


def test_the_last_level_leads_to_the_largest_board(player):
    player.page.goto("/settings/")
    player.page.get_by_label("Open all levels").check()
    open_map(player)
    solve_by_dragging(player.swap(level(player, 8)), Mouse(player))
    expect(player.button("Next: 12×12")).to_be_visible()
    expect(player.page.get_by_role("region", name="Solved")).not_to_contain_text("unlocked")
    assert player.swap(player.button("Next: 12×12")).data["preset"] == "12x12"


def test_a_shared_link_is_open_and_unlocks_nothing(player):
    code = KIND.encode(starters("2")[0])
    solve_by_dragging(player.open(f"/level/2/{code}/"), Mouse(player))
    expect(player.page).to_have_url(f"/p/{code}/")
    open_map(player)
    expect(player.page.get_by_role("button", name="Locked")).to_have_count(7)


def test_the_map_continues_a_begun_level_and_new_puzzle_swaps_it(player):
    open_map(player)
    first = player.swap(level(player, 1)).data
    Mouse(player).drag(*lines_of(KIND.decode(first["code"]))[0])
    begun = player.board()
    open_map(player)
    expect(level(player, 1)).to_contain_text("Continue")
    assert player.swap(level(player, 1)).board() == begun
    fresh = player.swap(player.button("New Puzzle")).data
    assert (fresh["context"], covered(player)) == ("level:1", [])
    assert fresh["fingerprint"] != first["fingerprint"]


def test_how_to_play_has_pictured_tips_and_answers_the_usual_questions(player):
    player.page.goto("/four-winds/how-to-play/")
    tips = player.page.locator(".tip")
    expect(tips).to_contain_text(["corners", "one way in", "Small numbers", "Counting room"])
    expect(tips.get_by_role("img")).to_have_count(4)
    expect(player.page.locator("summary")).to_contain_text(["guess", "one answer", "colours", "red", "phone"])


def test_numbers_that_share_a_row_or_column_differ_in_colour(player):
    columns = player.open("/four-winds/deal/8/").data["columns"]
    rings = player.squares.evaluate_all(
        "cells => cells.map(cell => cell.querySelector('.number')).map(n => n && getComputedStyle(n).borderColor)"
    )
    for line_of in (lambda square: square // columns, lambda square: square % columns):
        seen = [(line_of(square), colour) for square, colour in enumerate(rings) if colour]
        assert len(set(seen)) == len(seen) > 0


def test_tapping_a_red_mark_says_what_is_wrong_there(player, mouse):
    mouse.drag(20, 22)
    mouse.tap(4)
    expect(player.status).to_contain_text("The 6")
    mouse.tap(20)
    expect(player.status).to_have_text("The 1 in row 5, column 1 covers 1 square too many.")
