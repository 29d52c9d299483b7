"""The count of squares still needed, marks and Check, on the board that test_four_winds.py draws."""

import pytest
from playwright.sync_api import expect

from tests.browser.pen import Finger, Mouse, solve_by_dragging
from tests.browser.test_four_winds import CASE, covered, having, style
from tests.puzzles.kinds.four_winds.boards import KIND, board

ROWS_OF_TWELVE = " / ".join(["11" + " ." * 11] * 12)


def after(locator, name, pseudo="::after"):
    return locator.evaluate("(element, [name, pseudo]) => getComputedStyle(element, pseudo)[name]", [name, pseudo])


def needed(player, square):
    return after(player.squares.nth(square), "content", "::before").strip('"')


def bars(player):
    """The square that each visible bar's line starts from."""
    return player.squares.evaluate_all(
        "cells => cells.flatMap((cell, square) => [...cell.querySelectorAll('.cap:not([hidden])')].map(() => square))"
    )


def right_click(mouse, place):
    mouse.player.page.mouse.click(**mouse.point(place), button="right")


@pytest.fixture
def mouse(player):
    return Mouse(player.open(CASE.path))


def test_a_number_counts_down_as_its_lines_are_drawn(player, mouse):
    mouse.hold(4, 14)
    assert needed(player, 4) == "4"
    mouse.move(mouse.point(24))
    mouse.lift()
    assert (needed(player, 4), player.squares.nth(4).text_content()) == ("2", "6")
    mouse.drag(4, 2)
    mouse.drag(20, 22)
    assert [needed(player, square) for square in (4, 20, 10)] == ["none"] * 3


def test_the_count_is_a_setting_on_the_board_and_in_settings(player, mouse):
    mouse.drag(4, 14)
    player.page.get_by_label("Show squares still needed").uncheck()
    assert needed(player, 4) == "none"
    player.page.goto("/settings/")
    switch = player.page.get_by_label("Show squares still needed")
    expect(switch).not_to_be_checked()
    switch.check()
    assert needed(player.open(CASE.path), 4) == "4"


def test_with_notes_on_taps_close_and_open_and_drags_still_draw(phone):
    finger = Finger(phone.open(CASE.path))
    phone.button("Notes").tap()
    expect(phone.button("Notes")).to_have_attribute("aria-pressed", "true")
    finger.drag(4, 14)
    finger.tap(9, 21)
    assert (bars(phone), covered(phone)) == ([4, 20], [9, 14])
    expect(phone.status).to_have_text("Closed: the 1 has no line to the right.")
    assert phone.board()[4] == "Row 1, column 5, number 6, 2 down, end closed, 4 to cover"
    assert phone.board()[14] == "Row 3, column 5, covered by the 6 above, end of line, closed"
    assert phone.board()[20] == "Row 5, column 1, number 1, closed to the right, 1 to cover"
    phone.expect_accessible()
    finger.tap(19)
    expect(phone.status).to_have_text("The 6 is open again down.")
    finger.tap(24)
    expect(phone.status).to_contain_text("There is nothing to close here.")
    finger.tap_in_a_run(3, 3)
    assert bars(phone) == [4, 20]


def test_between_two_numbers_the_side_of_the_square_chooses_or_the_board_asks(player, mouse):
    right_click(mouse, (15, 0, -0.4))
    assert bars(player) == [10]
    right_click(mouse, 15)
    expect(player.status).to_have_text("Which number: the 3 above or the 1 below?")
    mouse.tap(20)
    right_click(mouse, (6, 0.4, 0))
    right_click(mouse, 13)
    mouse.tap(23)
    assert (bars(player), covered(player), having(player, "selected")) == ([6, 10, 13, 20], [], [])


def test_keys_make_marks_with_and_without_notes(player, mouse):
    player.press("End", "End", "Shift+ArrowDown", "n", "Shift+ArrowLeft", "Shift+ArrowUp")
    expect(player.status).to_have_text("The 6 has no room up.")
    player.press("ArrowDown", "Enter")
    assert player.board()[4] == "Row 1, column 5, number 6, 1 down, end closed, closed to the left, 5 to cover"
    player.press("n", "x")
    assert bars(player) == [4]
    player.press("ArrowUp", "x", "Escape")
    assert having(player, "selected") == []
    player.press("Backspace")
    assert (bars(player), covered(player)) == ([], [])


def test_a_mark_is_one_saved_step_that_never_blocks_its_line(player, mouse):
    mouse.drag(4, 14)
    right_click(mouse, 14)
    assert bars(player.reload()) == [4]
    mouse.tap(24)
    assert (bars(player), covered(player)) == ([], [9, 14, 19, 24])
    mouse.tap(14)
    assert bars(player) == []
    player.press("u", "u")
    assert (bars(player), covered(player)) == ([4], [9, 14])
    player.button("Clear").click()
    assert bars(player) == []
    player.press("u", "u")
    assert (bars(player), covered(player)) == ([], [9, 14])


def test_a_mark_made_while_trying_is_tentative(player, mouse):
    right_click(mouse, 9)
    player.page.get_by_role("button", name="Try it").click()
    right_click(mouse, 21)
    assert having(player, "tentatively closed") == [20]
    firm, tentative = (after(bar, "backgroundImage") for bar in player.page.locator(".cap:not([hidden])").all())
    assert (firm, "gradient" in tentative) == ("none", True)
    player.button("Discard").click()
    assert bars(player) == [4]


def test_a_false_mark_misleads_no_help_and_does_not_stop_the_finish(player, mouse):
    mouse.drag(4, 9)
    for square in (9, 21, 23):
        right_click(mouse, square)
    player.press("c")
    expect(player.status).to_have_text("No line is too long.")
    player.page.get_by_role("button", name="Rewind").click()
    expect(player.status).to_have_text("There is no mistake to go back to.")
    player.press("e")
    expect(player.page.locator("#overlay [data-frame]:visible [stroke-width='8']")).to_have_count(2)
    player.button("Show why").click()
    player.button("Apply").click()
    right_click(mouse, (17, 0, -0.4))
    solve_by_dragging(player, mouse)
    assert bars(player) == []


def test_check_crosses_a_line_that_is_too_long_until_it_changes(player, mouse):
    end = player.squares.nth(6).locator(".end:not([hidden])")
    mouse.drag(6, 8)
    mouse.drag(4, 9)
    colour, dot = style(player.squares.nth(6).locator("[data-wind='1']"), "backgroundColor"), after(end, "width")
    player.press("c")
    assert having(player.reload(), "too long") == [6, 7, 8]
    assert style(player.squares.nth(6).locator("[data-wind='1']"), "backgroundColor") != colour
    assert "gradient" in after(end, "backgroundImage")
    mouse.tap(6)
    expect(player.status).to_have_text("The line to the right from the 2 is too long.")
    mouse.tap(8)
    expect(player.status).to_have_text("The line to the right from the 2 is too long. Tap it again to shorten it.")
    assert covered(player) == [7, 8, 9]
    mouse.tap(8)
    assert (covered(player), having(player, "too long"), after(end, "width")) == ([7, 9], [], dot)


def test_a_12_by_12_with_its_counts_and_controls_fits_a_phone(phone):
    finger = Finger(phone.open(f"/p/{KIND.encode(board(ROWS_OF_TWELVE))}/"))
    finger.drag(0, 1)
    assert needed(phone, 0) == "10"
    assert after(phone.squares.first, "fontSize", "::before") == "10px"
    expect(phone.button("Notes")).to_be_in_viewport(ratio=1)
    assert phone.page.evaluate("document.documentElement.scrollHeight") == 640
    phone.expect_no_sideways_scroll()
