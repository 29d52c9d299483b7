import re

import pytest
from playwright.sync_api import expect

from puzzles.kinds.registry import KINDS, decode, encode
from puzzles.models import StoredPuzzle
from puzzles.starter import load_starter_banks
from tests.cases import CASES

KIND = KINDS["futoshiki"]

#   .   .   .   4        1 3 2 4
#           ^
#   .   1   3   .        4 1 3 2
#       ^   v
#   .   .   1   .        2 4 1 3
#           ^   v
#   . > .   .   .        3 2 4 1
SMALL = CASES["futoshiki"]

WHERE_SIGNS_POINT = """() => [...document.querySelectorAll('.sign path')].map(path => {
    const onScreen = share => {
        const {x, y} = path.getPointAtLength(share * path.getTotalLength());
        return new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
    };
    const [start, tip, end] = [0, 0.5, 1].map(onScreen);
    const back = {x: (start.x + end.x) / 2, y: (start.y + end.y) / 2};
    const cells = [...document.querySelectorAll('[role=gridcell]')];
    const squareBeyond = (from, to) => cells.indexOf(
        document.elementFromPoint(3 * to.x - 2 * from.x, 3 * to.y - 2 * from.y).closest('[role=gridcell]'));
    return [squareBeyond(back, tip), squareBeyond(tip, back)];
})"""


@pytest.fixture
def small(player):
    return player.open(SMALL.path)


def write(player, square, *keys):
    player.squares.nth(square).click()
    player.press(*keys)


def texts(player):
    return player.squares.all_text_contents()


def solution_of(player):
    puzzle = decode(player.data["code"])
    return puzzle, puzzle.digits(KIND.prove(puzzle).solutions[0])


def style(element, name, pseudo=None):
    return element.evaluate("(element, [name, pseudo]) => getComputedStyle(element, pseudo)[name]", [name, pseudo])


def send_key(player, **key):
    """As a layout or a key pad that Playwright does not have would send it. True if the page kept it."""
    return player.page.evaluate(
        "key => !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', key))",
        {"bubbles": True, "cancelable": True} | key,
    )


def choose(player, size, level):
    player.page.goto("/futoshiki/")
    player.page.get_by_label(f"{size}×{size}").check()
    player.page.get_by_label(level).check()
    player.swap(player.button("Start"))
    expect(player.page.get_by_role("heading", level=1)).to_have_text(f"Futoshiki {size}×{size} · {level}")


def test_expert_is_offered_from_5x5_and_gives_way_to_hard_at_4x4(player):
    page = player.page
    choose(player, 5, "Expert")
    page.goto("/futoshiki/")
    page.get_by_label("Expert").check()
    page.get_by_label("4×4").check()
    expect(page.get_by_label("Expert")).to_be_hidden()
    expect(page.get_by_label("No what-ifs")).to_be_hidden()
    assert player.swap(player.button("Start")).data["preset"] == "4-hard"


def test_no_what_ifs_is_offered_for_hard_and_holds_for_the_next_puzzles(player):
    load_starter_banks(per_bank=12)
    page, choice = player.page, player.page.get_by_label("No what-ifs")
    page.goto("/futoshiki/")
    expect(choice).to_be_hidden()
    page.get_by_label("Hard").check()
    choice.check()
    player.expect_accessible()
    codes = [player.swap(player.button("Start")).data["code"]]
    codes += [player.swap(player.button("New Puzzle")).data["code"] for _ in range(4)]
    assert {KIND.grade(decode(code)).techniques[-1] for code in codes} == {"x-wing"}

    StoredPuzzle.objects.filter(hardest_technique="x-wing").update(status="retired")
    player.button("New Puzzle").click()
    expect(player.status).to_contain_text("no puzzles of this level without what-ifs")
    page.goto("/settings/")
    expect(choice).to_be_checked()


def test_a_4x4_is_solved_by_touch(phone):
    choose(phone, 4, "Easy")
    puzzle, digits = solution_of(phone)
    for square, digit in enumerate(digits):
        if not puzzle.givens[square]:
            phone.squares.nth(square).tap()
            phone.button(str(digit)).tap()
    expect(phone.solved).to_be_in_viewport()
    assert phone.swap(phone.button("Next puzzle")).data["code"] != encode(puzzle)


def test_a_9x9_is_solved_by_keyboard_with_a_reload_half_way(player):
    choose(player, 9, "Hard")
    puzzle, digits = solution_of(player)
    player.press("Home")
    for row in range(9):
        if row == 5:
            half = texts(player)
            assert texts(player.reload()) == half
            player.press("Home", *["ArrowDown"] * row)
        for square in range(9 * row, 9 * row + 9):
            player.press(*[] if puzzle.givens[square] else [str(digits[square])], "ArrowRight")
        player.press("Home", "ArrowDown")
    expect(player.solved).to_be_visible()

    player.page.goto("/futoshiki/")
    expect(player.page.get_by_label("9×9")).to_be_checked()
    expect(player.page.get_by_label("Hard")).to_be_checked()


def test_in_all_16_versions_the_drawn_sign_its_name_and_the_solution_agree(player):
    versions = KIND.versions(SMALL.puzzle)
    assert len(set(versions)) == 16
    sides = {1: "to the right", -1: "to the left", 4: "below", -4: "above"}
    for version in versions:
        player.open(f"/p/{encode(version)}/")
        _, digits = solution_of(player)
        names, drawn = player.board(), player.page.evaluate(WHERE_SIGNS_POINT)
        assert len(drawn) == len(version.less) == " ".join(names).count("less than")
        for smaller, larger in drawn:
            assert digits[smaller] < digits[larger]
            assert f"less than the square {sides[larger - smaller]}" in names[smaller]
            assert f"greater than the square {sides[smaller - larger]}" in names[larger]


def test_a_given_stands_out_and_cannot_change(small):
    write(small, 3, "2", "Backspace", "Shift+Digit1")
    expect(small.squares.nth(3)).to_have_accessible_name("Row 1, column 4, 4, given")
    expect(small.status).to_contain_text("is given")
    digit = small.squares.nth(3).locator(".digit")
    assert (style(digit, "fontWeight"), style(digit, "textDecorationLine")) == ("700", "underline")
    assert style(small.squares.nth(3).locator(".face"), "backgroundColor") == "rgb(233, 232, 227)"


def test_each_way_of_erasing(small):
    for key in ["2", "Backspace", "Delete", "0"]:
        write(small, 0, "2")
        assert texts(small)[0] == "2"
        small.press(key)
        assert texts(small)[0] == ""
    small.button("2").click()
    small.press("7")
    assert texts(small)[0] == "2"
    small.button("Erase").click()
    assert texts(small)[0] == ""


def test_keys_move_the_selection_which_tints_its_lines_and_its_digit(small):
    small.squares.nth(5).click()
    for key, square in [("End", 7), ("ArrowRight", 7), ("Home", 4), ("ArrowUp", 0), ("ArrowUp", 0), ("ArrowDown", 4)]:
        small.press(key)
        expect(small.squares.nth(square)).to_be_focused()

    def colours():
        return small.page.locator(".face").evaluate_all("all => all.map(one => getComputedStyle(one).backgroundColor)")

    small.reload()
    plain = colours()
    small.squares.nth(5).click()
    tinted = {square for square, colour in enumerate(colours()) if colour != plain[square]}
    assert tinted == {4, 6, 7} | {1, 9, 13} | {10}


def test_notes_have_fixed_places_and_are_saved(small):
    write(small, 0, "n", "4", "1", "2", "2")
    expect(small.button("Notes")).to_have_attribute("aria-pressed", "true")
    small.press("n")
    write(small, 4, "Shift+Digit4")
    names = small.reload().board()
    assert (names[0], names[4]) == ("Row 1, column 1, empty, notes 1 4", "Row 2, column 1, empty, notes 4")
    assert texts(small)[0] == ""

    def drawn(square):
        """Each note that shows, and the third of its square in which it stands, down and across."""
        face = small.squares.nth(square).locator(".face")
        around, places = face.bounding_box(), {}
        for note in face.locator("[data-note]").filter(visible=True).all():
            box = note.bounding_box()
            places[style(note, "content", "::before").strip('"')] = tuple(
                int(3 * (box[axis] + box[side] / 2 - around[axis]) / around[side])
                for axis, side in [("y", "height"), ("x", "width")]
            )
        return places

    assert (drawn(0), drawn(4)) == ({"1": (0, 0), "4": (1, 0)}, {"4": (1, 0)})
    write(small, 0, "Shift+Digit3", "Shift+Digit1")
    assert drawn(0) == {"3": (0, 2), "4": (1, 0)}
    small.press("2")
    assert drawn(0) == {}


def test_the_pad_dims_a_digit_while_the_board_has_all_of_it(small):
    def dimmed():
        return [digit for digit in "1234" if style(small.button(digit), "fontWeight") == "400"]

    write(small, 0, "1")
    assert dimmed() == []
    write(small, 15, "1")
    assert dimmed() == ["1"]
    small.press("Backspace")
    assert dimmed() == []


def test_digits_on_other_layouts_and_the_number_pad(small):
    small.squares.nth(0).click()
    for key, name in [
        ({"key": "1", "code": "Digit1", "shiftKey": True}, "1"),
        ({"key": "é", "code": "Digit2"}, "2"),
        ({"key": "End", "code": "Numpad1"}, "1"),
        ({"key": "ArrowDown", "code": "Numpad2"}, "2"),
        ({"key": "3", "code": "Numpad3"}, "3"),
        ({"key": "3", "code": "Numpad3", "repeat": True}, "3"),
        ({"key": "ArrowRight", "code": "Numpad6"}, "3"),
    ]:
        assert send_key(small, **key)
        expect(small.squares.nth(0)).to_be_focused()
        assert texts(small)[0] == name, key
    assert not send_key(small, key="1", code="Digit1", ctrlKey=True)
    assert texts(small)[0] == "3"


def test_a_digit_strikes_notes_along_its_lines_and_one_undo_brings_them_back(small):
    write(small, 15, "Shift+Digit4")
    small.button("Fill notes").click()
    filled = small.board()
    assert "notes 1 2 3" in filled[0]
    assert "notes 2 3," in filled[1] + ","
    assert "notes 4," in filled[15], "a square that had notes keeps them"

    write(small, 0, "2")
    notes = [re.search(r"notes ([\d ]+)|$", name)[1] for name in small.board()]
    assert (notes[0], notes[1], notes[4], notes[7]) == (None, "3", "4", "2")
    small.press("u")
    assert small.board() == filled


def test_conflicts_are_marked_by_shape_and_in_words(small):
    write(small, 0, "2")
    assert "conflict" not in " ".join(small.board()), "wrong, but it breaks no rule"

    write(small, 0, "4")
    expect(small.status).to_have_text("Row 1 has more than one 4.")
    for square in (0, 3):
        face = small.squares.nth(square).locator(".face")
        assert [style(face, name, "::after") for name in ("borderTopStyle", "content")] == ["dashed", '"!"']

    write(small, 12, "1", "ArrowRight", "2")
    expect(small.status).to_have_text("The 2 in row 4, column 2 must be less than the 1 to its left.")
    assert [square for square, name in enumerate(small.board()) if "in conflict" in name] == [0, 3, 12, 13]
    rings = small.page.locator(".sign circle").filter(visible=True)
    expect(rings).to_have_count(1)
    small.page.emulate_media(forced_colors="active")
    face = small.squares.nth(12).locator(".face")
    assert style(face, "borderTopStyle", "::after") == "dashed"
    assert style(face, "borderTopColor") == style(face, "backgroundColor"), "no solid edge fills the dashes' gaps"

    small.page.get_by_label("Show conflicts").uncheck()
    expect(rings).to_have_count(0)
    assert "conflict" not in " ".join(small.reload().board())


def test_check_strikes_wrong_digits_until_they_change(small):
    write(small, 0, "2", "ArrowRight", "3", "ArrowRight", "1", "c")
    expect(small.squares.nth(0)).to_have_accessible_name(re.compile("wrong"))
    assert [square for square, name in enumerate(small.reload().board()) if "wrong" in name] == [0, 2]
    assert style(small.squares.nth(0).locator(".face"), "borderTopColor", "::before") == "rgb(179, 38, 30)"
    write(small, 0, "1", "2")
    assert [square for square, name in enumerate(small.board()) if "wrong" in name] == [2]


def test_hint_solves_the_selected_square_and_reveal_corrects_a_wrong_one_first(small):
    write(small, 0, "2")
    write(small, 15, "h")
    expect(small.squares.nth(15)).to_have_text("1")
    small.button("Reveal a cell").click()
    expect(small.squares.nth(0)).to_have_text("1")
    assert texts(small).count("") == 10
    small.button("Reveal a cell").click()
    expect(small.squares.filter(has_text=re.compile(r"\d"))).to_have_count(7)


def test_an_explanation_that_arrives_after_a_move_is_asked_for_again(small):
    held = []
    small.page.route("**/explain/**", lambda route: held.append(route), times=1)
    with small.page.expect_request("**/explain/**"):
        small.button("Explain").click()
    write(small, 12, "Shift+Digit1")
    with small.page.expect_request("**/explain/**"):
        held[0].continue_()
    expect(small.button("Show why")).to_be_visible()


def test_clearing_asks_first_and_can_be_undone(small):
    blank = small.board()
    write(small, 0, "1", "ArrowRight", "Shift+Digit2")
    begun = small.board()
    small.button("Clear entries").click()
    small.button("Cancel").click()
    assert small.board() == begun
    small.button("Clear entries").click()
    small.button("Clear").click()
    small.expect_board(blank)
    small.press("u")
    assert small.board() == begun


def test_a_second_finger_or_a_cancelled_touch_commits_nothing(phone):
    phone.open(SMALL.path).squares.nth(0).tap()
    one, two = phone.centre(phone.button("1")), phone.centre(phone.button("4"))
    phone.touch("touchStart", one)
    phone.touch("touchCancel")
    phone.touch("touchStart", one)
    phone.touch("touchStart", one, two)
    phone.touch("touchEnd")
    phone.button("2").tap()
    expect(phone.squares.nth(0)).to_have_text("2")
    assert len(phone.saved("game:")[0]["log"]) == 1


def test_more_opens_as_a_sheet_on_a_phone_and_closes_on_a_choice(phone):
    phone.open(SMALL.path)
    expect(phone.button("Fill notes")).to_be_hidden()
    phone.button("More").tap()
    phone.button("Fill notes").tap()
    expect(phone.button("Fill notes")).to_be_hidden()
    assert "notes" in phone.board()[0]


def test_a_held_key_runs_through_the_history_but_flicks_a_switch_once(player):
    blank = player.open(SMALL.path).board()
    player.play(SMALL.moves[:2])
    for key in "uupp":
        player.page.keyboard.down(key)
    expect(player.status).to_have_text("Paused.")
    player.page.keyboard.up("p")
    player.press("p")
    assert player.board() == blank


def test_enter_does_not_press_a_clicked_digit_again(small):
    small.squares.nth(0).click()
    small.button("2").click()
    small.press("Enter", "Space")
    assert texts(small)[0] == "2"


def test_shift_with_the_number_pad_writes_a_note_as_windows_reports_it(small):
    small.squares.nth(0).click()
    send_key(small, key="ArrowLeft", code="Numpad4", modifierNumLock=True)
    assert small.board()[0].endswith("empty, notes 4")


def test_r_reveals_a_square(small):
    small.press("r")
    expect(small.squares.filter(has_text=re.compile(r"\d"))).to_have_count(5)


def test_a_tapped_square_says_its_signs_or_why_it_is_red(phone):
    phone.open(SMALL.path).squares.nth(14).tap()
    expect(phone.status).to_have_text("This square is greater than the square above.")
    for square, digit in [(0, "4"), (4, "1")]:
        phone.squares.nth(square).tap()
        phone.button(digit).tap()
    phone.squares.nth(3).tap()
    expect(phone.status).to_have_text("Row 1 has more than one 4.")


def test_a_board_full_of_single_notes_offers_to_write_them_in(small):
    _, digits = solution_of(small)
    small.press("n")
    for square in [square for square, text in enumerate(texts(small)) if not text]:
        expect(small.button("Write them in")).to_be_hidden()
        write(small, square, str(digits[square]))
    expect(small.page.get_by_text("notes are not answers")).to_be_visible()
    small.button("Write them in").click()
    expect(small.solved).to_be_visible()
    assert not small.saved("result:")[0]["assisted"]


def test_a_printed_board_has_no_red_marks_and_shows_while_paused(small):
    write(small, 0, "4", "p")
    small.page.emulate_media(media="print")
    expect(small.squares.nth(0)).to_be_visible()
    assert style(small.squares.nth(0).locator(".face"), "display", "::after") == "none"
    expect(small.page.locator(".pause-cover")).to_be_hidden()


def test_the_chooser_promises_no_pairs_at_4x4(player):
    player.page.goto("/futoshiki/")
    expect(player.page.get_by_text("Pairs, triples")).to_be_visible()
    player.page.get_by_label("4×4").check()
    expect(player.page.get_by_text("Pairs, triples")).to_be_hidden()
