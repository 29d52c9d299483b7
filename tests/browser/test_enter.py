from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from play.enter import walk
from tests.cases import CASES


def open_editor(player, way):
    player.page.goto("/enter/")
    choose(player, way)


def choose(player, way):
    expect(player.page.locator(".entering")).not_to_have_attribute("inert", "")
    player.page.get_by_role("radio", name=way).check()


def paste(player, text):
    open_editor(player, "Paste it")
    player.page.get_by_label("The puzzle, as text").fill(text)
    player.button("Check the puzzle").click()


def heading(player, words):
    return player.page.get_by_role("heading", name=words)


def names(player):
    """Those of the squares that hold a clue."""
    return [name for name in player.board() if not name.endswith("empty")]


def stop_the_clock(player):
    player.page.clock.pause_at(timezone.now() + timedelta(hours=1))


def strike(player, key, code, **held):
    """A key as another keyboard layout reports it. Gives whether the page took it."""
    event = {"key": key, "code": code, "bubbles": True, "cancelable": True} | held
    return not player.page.evaluate("e => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', e))", event)


def play_to_the_end(player, cases):
    expect(heading(player, "One solution")).to_be_visible()
    player.expect_accessible()
    player.expect_no_sideways_scroll()
    player.page.get_by_role("link", name="Play it").click()
    assert player.ready().data["code"] == cases.code
    player.play(cases.moves)
    expect(player.solved).to_be_visible()


def test_a_newspaper_futoshiki_is_tapped_in_and_then_played(phone):
    cases = CASES["futoshiki"]
    open_editor(phone, "Futoshiki")
    phone.page.get_by_label("Size").select_option(str(cases.puzzle.size))
    for square, given in enumerate(cases.puzzle.givens):
        if given:
            phone.squares.nth(square).tap()
            phone.button(str(given)).tap()
    for smaller, larger in cases.puzzle.less:
        one, other = (phone.squares.nth(square).bounding_box() for square in (smaller, larger))
        gap = [(one[axis] + other[axis] + one["width"]) / 2 for axis in "xy"]
        for _ in range(1 if smaller < larger else 2):
            phone.page.touchscreen.tap(*gap)
    play_to_the_end(phone, cases)


def test_a_newspaper_four_winds_is_clicked_in_and_then_played(player):
    cases = CASES["four-winds"]
    open_editor(player, "Four Winds")
    player.page.get_by_label("Across").select_option(str(cases.puzzle.columns))
    player.page.get_by_label("Down").select_option(str(cases.puzzle.rows))
    for square, number in zip(cases.puzzle.numbers, cases.puzzle.counts, strict=True):
        player.squares.nth(square).click()
        player.button(str(number)).click()
    expect(player.page.get_by_text("as they should")).to_be_visible()
    play_to_the_end(player, cases)


def test_signs_and_digits_go_in_by_keyboard_and_outlive_a_reload(player):
    open_editor(player, "Futoshiki")
    player.squares.first.focus()
    player.press("1", "2", "<", "v", "Shift+ArrowUp", "End", ">", "7")
    expect(player.page.get_by_text("a square holds 1 to 5")).to_be_visible()
    player.press("ArrowDown", "4", "Shift+ArrowLeft", "Shift+ArrowLeft", "^", "^", "Backspace", "Control+z")
    entered = [
        "Row 1, column 1, 2, less than the square to the right, greater than the square below",
        "Row 2, column 4, empty, greater than the square to the right",
        "Row 2, column 5, 4",
    ]
    assert names(player) == entered
    player.page.reload()
    expect(player.squares).to_have_count(25)
    assert names(player) == entered

    expect(heading(player, "Several solutions")).to_be_visible()
    player.button("Clear").click()
    player.button("Clear it").press("Enter")
    expect(heading(player, "Several solutions")).to_be_hidden()
    assert names(player) == []
    player.button("Undo").click()
    assert names(player) == entered


def test_an_oblong_board_takes_two_digit_numbers_and_keeps_them_through_resizing(phone):
    open_editor(phone, "Four Winds")
    phone.page.get_by_label("Across").select_option("14")
    phone.page.get_by_label("Down").select_option("2")
    phone.squares.nth(13).tap()
    stop_the_clock(phone)
    phone.press("1", "3", "ArrowDown", "1", "Home", "0")
    entered = ["Row 1, column 14, 13", "Row 2, column 1, 0", "Row 2, column 14, 1"]
    assert names(phone) == entered
    phone.expect_no_sideways_scroll()
    phone.page.get_by_label("Across").select_option("3")
    assert names(phone) == ["Row 2, column 1, 0"]
    phone.page.get_by_label("Across").select_option("14")
    assert names(phone) == entered


@pytest.mark.parametrize(
    "held",
    [{"ctrlKey": True, "altKey": True}, {"modifierAltGraph": True}, {"altKey": True}],
    ids=["windows", "linux", "mac"],
)
def test_a_sign_typed_with_altgr_goes_in_and_another_symbol_is_no_digit(player, held):
    open_editor(player, "Futoshiki")
    player.squares.first.focus()
    strike(player, "<", "Comma", **held)
    strike(player, "Dead", "Digit3", **held)
    strike(player, "@", "Digit2", **held)
    assert names(player) == ["Row 1, column 1, empty, less than the square to the right, less than the square below"]


def test_the_browsers_own_shortcuts_are_left_to_it(player):
    open_editor(player, "Futoshiki")
    player.squares.nth(1).focus()
    for key, code in [("ArrowLeft", "ArrowLeft"), ("2", "Digit2"), ("v", "KeyV")]:
        assert not strike(player, key, code, altKey=True)
        assert not strike(player, key, code, ctrlKey=True)
    assert names(player) == []


def test_a_dead_circumflex_puts_its_sign_and_the_space_after_it_leaves_the_sign(player):
    open_editor(player, "Futoshiki")
    player.squares.first.focus()
    for key, code in [("Dead", "Backquote"), ("^", "Space")]:
        strike(player, key, code)
        assert names(player) == ["Row 1, column 1, empty, less than the square below"]


@pytest.mark.parametrize("letter", ["Z", "я"], ids=["caps lock", "cyrillic"])
def test_control_z_undoes_whatever_letter_the_key_gives(player, letter):
    open_editor(player, "Futoshiki")
    player.squares.first.focus()
    player.press("1", "2")
    strike(player, letter, "KeyZ", ctrlKey=True)
    assert names(player) == ["Row 1, column 1, 1"]


@pytest.mark.parametrize(("pause", "number"), [(1000, 12), (3000, 2)])
def test_two_digits_make_one_number_only_without_a_long_pause(player, pause, number):
    open_editor(player, "Four Winds")
    player.squares.first.focus()
    stop_the_clock(player)
    player.press("1")
    player.page.clock.run_for(pause)
    player.press("2")
    assert names(player) == [f"Row 1, column 1, {number}"]


def test_digits_signs_and_undo_take_every_tap_of_a_run(phone):
    def tap_twice(name):
        phone.button(name).scroll_into_view_if_needed()
        place = phone.centre(phone.button(name))
        for _ in range(2):
            phone.page.touchscreen.tap(*place)

    open_editor(phone, "Four Winds")
    stop_the_clock(phone)
    tap_twice("1")
    assert names(phone) == ["Row 1, column 1, 11"]
    tap_twice("Undo")
    assert names(phone) == []
    choose(phone, "Futoshiki")
    tap_twice("Sign right")
    assert names(phone) == ["Row 1, column 1, empty, greater than the square to the right"]


@pytest.mark.parametrize("button", ["3", "Sign below", "Undo"])
def test_enter_after_a_click_on_a_button_does_not_press_it_again(player, button):
    open_editor(player, "Futoshiki")
    player.squares.first.focus()
    player.press("1", "2")
    player.button(button).click()
    entered = names(player)
    player.press("Enter")
    assert names(player) == entered
    expect(player.squares.first).to_be_focused()


def test_undoing_a_change_of_size_leaves_the_keys_on_the_board(player):
    open_editor(player, "Futoshiki")
    player.page.get_by_label("Size").select_option("4")
    player.squares.first.focus()
    player.press("Control+z", "5")
    assert names(player) == ["Row 1, column 1, 5"]


@pytest.mark.parametrize("draft", ["{", '{"format": 1, "rows": 90000, "columns": 90000, "clues": {}}'])
def test_a_damaged_draft_gives_a_blank_board(player, draft):
    player.page.add_init_script(f"localStorage.setItem('orderfern:guest:entering:futoshiki', {draft!r})")
    open_editor(player, "Futoshiki")
    expect(player.squares).to_have_count(25)


def test_bad_text_stays_with_its_faulty_line_selected(player):
    text = "2 . . 1\n. . . .\n. 3 .\n. . . 4"
    paste(player, text)
    box = player.page.get_by_label("The puzzle, as text")
    expect(player.page.get_by_role("alert").filter(has_text="Line 3: this row has 3 squares")).to_be_visible()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == ". 3 ."
    player.page.reload()
    expect(box).to_be_visible()
    expect(box).to_have_value(text)


def test_a_pasted_puzzle_hides_its_solution_and_can_be_shared_or_changed(device, site, cases):
    player = device(permissions=["clipboard-read", "clipboard-write"])
    paste(player, cases.kind.write_grid(cases.puzzle))
    expect(heading(player, "One solution")).to_be_focused()
    solution = player.page.locator("#finding details .picture")
    expect(solution).to_be_hidden()
    player.page.get_by_text("Show the solution").click()
    expect(solution).to_be_visible()

    player.button("Share its link").click()
    expect(player.status).to_have_text("Copied, ready to paste.")
    assert player.page.evaluate("navigator.clipboard.readText()") == site + cases.path

    player.page.get_by_role("link", name="Change the clues on a board").click()
    expect(player.squares).to_have_count(cases.puzzle.rows * cases.puzzle.columns)
    expect(player.page.get_by_role("link", name="Play it")).to_have_attribute("href", cases.path)


def test_next_runs_through_every_part_of_a_solve(player, monkeypatch):
    monkeypatch.setattr(walk, "MOST_SHAPES", 300)
    paste(player, "f14uX4e1lzl7x9Q")
    player.page.get_by_role("link", name="Watch it solved").click()
    for part in count(1):
        expect(player.page.get_by_text(f"· Part {part}")).to_be_visible()
        player.page.locator(".steps[data-ready] .walkthrough[data-ready]").wait_for()
        player.page.get_by_role("slider").press("End")
        if not player.page.get_by_role("link", name="On to part").count():
            break
        player.button("Next").click()
    assert part > 1
    expect(player.page.get_by_text("no guess was needed")).to_be_visible()


def test_back_leads_into_the_last_step_of_each_part_before(player, monkeypatch):
    def arrive(part):
        expect(player.page.get_by_text(f"· Part {part}")).to_be_visible()
        player.page.locator(".steps[data-ready] .walkthrough[data-ready]").wait_for()

    monkeypatch.setattr(walk, "MOST_SHAPES", 0)
    words, slider = player.page.locator(".walkthrough-words > :visible"), player.page.get_by_role("slider")
    player.page.goto("/enter/f14oy7GiiWLm1h/steps/")
    last_steps = {}
    for part in (1, 2, 3):
        arrive(part)
        slider.press("End")
        last_steps[part] = words.text_content()
        player.button("Next").click()
    arrive(4)
    player.page.reload()
    arrive(4)

    for part in (3, 2, 1):
        player.button("Back").click()
        arrive(part)
        expect(words).to_have_text(last_steps[part])
        expect(player.button("Back")).to_be_focused()
        slider.press("Home")
    expect(player.button("Back")).to_be_disabled()
