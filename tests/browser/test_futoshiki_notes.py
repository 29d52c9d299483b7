"""Futoshiki's tools for keen solvers."""

import re

import pytest
from playwright.sync_api import expect

from tests.cases import CASES

#   .   .   .   4        1 3 2 4
#           ^
#   .   1   3   .        4 1 3 2
#       ^   v
#   .   .   1   .        2 4 1 3
#           ^   v
#   . > .   .   .        3 2 4 1
SMALL = CASES["futoshiki"]

LIT_NOTES = """cells => cells.flatMap((cell, square) => [...cell.querySelectorAll('[data-note]')].flatMap(note => {
    const rings = document.querySelector('.lit-notes path'), {x, y, width, height} = note.getBoundingClientRect();
    const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(rings.getScreenCTM().inverse());
    return rings.isPointInFill(centre) ? [[square, note.dataset.note]] : [];
}))"""


@pytest.fixture
def small(player):
    return player.open(SMALL.path)


def selected(player):
    return player.squares.evaluate_all("cells => cells.flatMap((cell, at) => cell.ariaSelected === 'true' ? at : [])")


def notes(player):
    found = {square: re.search(r"notes ([\d ]+)", name) for square, name in enumerate(player.board())}
    return {square: match[1] for square, match in found.items() if match}


def lit_notes(player):
    return dict(player.squares.evaluate_all(LIT_NOTES))


def write(player, square, *keys):
    player.squares.nth(square).click()
    player.press(*keys)


def drag(player, start, end):
    player.page.mouse.move(*player.centre(player.squares.nth(start)))
    player.page.mouse.down()
    player.page.mouse.move(*player.centre(player.squares.nth(end)))
    player.page.mouse.up()


def switch(player, name):
    box = player.page.get_by_role("checkbox", name=name, exact=True)
    expect(box).not_to_be_checked()
    box.check()


def test_a_drag_selects_several_squares_and_a_digit_is_a_note_in_all_that_are_empty(small):
    write(small, 4, "Shift+Digit2")
    drag(small, 0, 12)
    assert selected(small) == [0, 4, 8, 12]
    expect(small.status).to_contain_text("4 squares are selected")
    small.press("2")
    assert notes(small) == dict.fromkeys([0, 4, 8, 12], "2")
    small.expect_accessible()
    small.button("2").click()
    assert notes(small) == {}
    small.press("u", "u")
    assert notes(small) == {4: "2"}
    small.squares.nth(8).click()
    assert selected(small) == [8]


def test_erase_clears_several_squares_in_one_step_and_spares_the_givens(small):
    write(small, 4, "4")
    write(small, 7, "Shift+Digit2")
    before = small.board()
    drag(small, 4, 7)
    small.button("Erase").click()
    assert (small.squares.all_text_contents()[4:8], notes(small)) == (["", "1", "3", ""], {})
    small.press("u")
    assert small.board() == before


def test_shift_with_arrows_and_ctrl_clicks_select_until_escape_or_a_plain_arrow(small):
    write(small, 0, "Shift+ArrowRight", "Shift+ArrowDown")
    small.squares.nth(15).click(modifiers=["ControlOrMeta"])
    small.squares.nth(1).click(modifiers=["ControlOrMeta"])
    assert selected(small) == [0, 5, 15]
    small.press("Escape")
    assert selected(small) == [15]
    small.press("Shift+ArrowLeft", "ArrowUp")
    assert selected(small) == [10]


def test_a_finger_selects_squares_and_a_second_finger_or_a_slip_selects_none(phone):
    phone.open(SMALL.path)
    start, end = (phone.centre(phone.squares.nth(square)) for square in (12, 15))
    phone.touch("touchStart", start)
    phone.touch("touchMove", end)
    phone.touch("touchEnd")
    phone.button("3").tap()
    assert notes(phone) == dict.fromkeys([12, 13, 14, 15], "3")

    phone.touch("touchStart", start)
    phone.touch("touchMove", end)
    phone.touch("touchStart", end, start)
    phone.touch("touchEnd")
    assert len(selected(phone)) == 1

    edge = start[0] + (end[0] - start[0]) / 6
    phone.touch("touchStart", (edge - 14, start[1]))
    phone.touch("touchMove", (edge + 4, start[1]))
    phone.touch("touchEnd")
    assert len(selected(phone)) == 1


def test_with_digit_first_each_tap_writes_the_digit_that_was_picked_up(small):
    switch(small, "Digit first")
    write(small, 0)
    small.reload().button("2").click()
    expect(small.button("2")).to_have_attribute("aria-pressed", "true")
    small.squares.nth(2).click()
    small.squares.nth(7).dblclick()
    small.button("Notes").click()
    small.squares.nth(8).click()
    small.press("ArrowDown", "Enter")
    assert small.squares.all_text_contents()[:8] == ["", "", "2", "4", "", "1", "3", "2"]
    assert notes(small) == {8: "2", 12: "2"}
    assert lit_notes(small) == {8: "2", 12: "2"}
    small.expect_accessible()
    small.button("Erase").click()
    small.squares.nth(2).click()
    small.press("Escape")
    small.squares.nth(7).click()
    assert small.squares.all_text_contents()[:8] == ["", "", "", "4", "", "1", "3", "2"]


def test_the_selected_squares_digit_is_lit_in_the_notes(small):
    small.button("Fill notes").click()
    write(small, 3)
    assert lit_notes(small) == {square: "4" for square, noted in notes(small).items() if "4" in noted} != {}
    write(small, 0)
    assert lit_notes(small) == {}


def test_the_pad_counts_what_is_left_without_conflicts_and_shows_the_squares_notes(small):
    expect(small.button("1")).to_have_accessible_description("2 left")
    write(small, 0, "1")
    expect(small.button("1")).to_have_accessible_description("1 left")
    write(small, 12, "1")
    expect(small.button("1")).to_have_accessible_description("2 left")
    write(small, 1, "n", "3")
    expect(small.button("3")).to_have_accessible_description("3 left, noted here")
    expect(small.page.locator(".pad .noted")).to_have_count(1)
    small.press("n")
    expect(small.page.locator(".pad .noted")).to_have_count(0)


def test_fill_notes_follows_the_signs_and_is_no_help(small):
    small.button("Fill notes").click()
    assert (notes(small)[12], notes(small)[15]) == ("3 4", "1 2")
    assert small.saved("game:")[0]["help"] == []


def test_tidy_notes_strike_by_the_signs_after_each_digit_and_make_the_solve_assisted(small):
    expect(small.page.get_by_role("checkbox", name="Keep notes tidy")).to_have_accessible_description(
        re.compile("assisted")
    )
    switch(small, "Keep notes tidy")
    small.button("Fill notes").click()
    filled = notes(small)
    write(small, 12, "3")
    assert (filled[13], notes(small)[13], small.squares.nth(13).text_content()) == ("2 3", "2", "")
    write(small, 11, "2")
    assert notes(small)[15] == "1"
    small.press("u", "u")
    assert notes(small) == filled
    small.solve_by_digits()
    expect(small.page.get_by_role("region", name="Solved")).to_contain_text("Assisted: tidy notes")


def test_a_sign_fades_once_both_its_squares_agree_with_it(small):
    faded = small.page.locator(".sign.settled")
    expect(faded).to_have_count(0)
    switch(small, "Fade settled signs")
    expect(faded).to_have_count(1)
    write(small, 12, "3", "ArrowRight", "4")
    expect(small.page.locator(".sign.settled[data-joins='13 12']")).to_have_count(0)
    small.press("2")
    expect(small.page.locator("[data-joins='13 12']")).to_have_css("stroke-opacity", "0.3")


def test_check_marks_notes_that_lack_the_answer_until_they_change(small):
    small.button("Fill notes").click()
    write(small, 0, "Shift+Digit1", "c")
    expect(small.status).to_have_text("None of the notes in row 1, column 1 is its answer.")
    assert "none of them the answer" in small.reload().board()[0]
    write(small, 0)
    expect(small.status).to_contain_text("none of these notes is the answer")
    small.expect_accessible()
    small.press("Shift+Digit1")
    assert "answer" not in small.board()[0]


def test_a_pause_ends_a_drag(small):
    small.page.mouse.move(*small.centre(small.squares.nth(0)))
    end = small.centre(small.squares.nth(12))
    small.page.mouse.down()
    small.press("p")
    small.page.mouse.move(*end)
    small.page.mouse.up()
    small.press("p")
    assert selected(small) == [0]
