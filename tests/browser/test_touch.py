"""A hasty finger on a small screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.pen import Finger
from tests.browser.player import PHONE
from tests.browser.storage import FILL_STORAGE
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]

# So that a slow machine cannot part the two taps of a double tap.
HOLD_THE_SHIELD = """{
    const {animate} = Element.prototype;
    Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e6) };
}"""
CONTROL_AT = """([x, y]) => document.elementsFromPoint(x, y).find(each => each.matches('a, button'))?.textContent"""
NOTES_OVERLAP = """() => [...document.querySelectorAll('.notes')].some(notes => {
    const height = parseFloat(getComputedStyle(notes).fontSize) * 0.75;
    return 3 * height > notes.parentElement.clientHeight || notes.offsetHeight > notes.parentElement.offsetHeight;
})"""


@pytest.fixture
def hasty(device):
    phone = device(**PHONE, reduced_motion="reduce")
    phone.page.add_init_script(HOLD_THE_SHIELD)
    return phone


def tap_twice(phone, control, appears):
    """The second tap comes once `appears` is under the finger."""
    place = phone.centre(control)
    phone.page.touchscreen.tap(*place)
    expect(appears).to_be_visible()
    assert phone.page.evaluate(CONTROL_AT, place), "nothing has come under the finger"
    clicked = phone.page.evaluate_handle("() => ({on: new Promise(done => addEventListener('click', done, true))})")
    phone.page.touchscreen.tap(*place)
    assert not clicked.evaluate("async ({on}) => (await on).target.closest('a, button')?.textContent")


def test_a_double_tap_on_the_last_digit_leaves_the_finish_on_the_screen(hasty):
    hasty.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:-1])
    *steps, digit = FUTOSHIKI.moves[-1]
    hasty.press(*steps)
    tap_twice(hasty, hasty.button(digit), hasty.solved)
    assert hasty.data["code"] == FUTOSHIKI.code


def test_a_double_tap_on_show_why_applies_nothing(hasty, cases):
    blank = hasty.open(cases.path).board()
    hasty.press("e")
    tap_twice(hasty, hasty.page.get_by_role("button", name="Show why"), hasty.button("Apply"))
    assert hasty.board() == blank


def test_a_double_tap_on_hint_spends_one(hasty, cases):
    hasty.open(cases.path)
    tap_twice(
        hasty, hasty.page.locator("[data-help=hint]"), hasty.page.locator("[data-action=undo][aria-disabled=false]")
    )
    assert len(hasty.saved("game:")[0]["help"]) == 1


def test_a_double_tap_leaves_a_digit_written_but_a_tap_between_makes_two(hasty):
    hasty.open(FUTOSHIKI.path)
    for square in (0, 7):
        hasty.squares.nth(square).tap()
        tap_twice(hasty, hasty.button("2"), hasty.squares.nth(square).filter(has_text="2"))
        expect(hasty.squares.nth(square)).to_have_text("2")


def test_a_double_tap_flicks_a_switch_once(hasty):
    hasty.page.goto("/settings/")
    switch = hasty.page.get_by_label("Show the clock")
    expect(switch).to_be_enabled()
    for _ in range(2):
        hasty.page.touchscreen.tap(*hasty.centre(switch))
    expect(switch).not_to_be_checked()


def test_a_tap_just_after_a_flicked_line_is_not_lost(phone):
    blank = phone.open(CASES["four-winds"].path).board()
    undo = phone.centre(phone.button("Undo"))
    Finger(phone).drag(4, 3, 2, 1, 0)
    assert phone.board() != blank
    phone.page.touchscreen.tap(*undo)
    phone.expect_board(blank)


def test_the_arrow_to_earlier_months_stays_under_the_finger(phone):
    phone.page.goto("/daily/4x4/calendar/")
    earlier = phone.page.locator(".month a").first
    place = phone.centre(earlier)
    earlier.tap()
    phone.page.wait_for_url("**/?month=*")
    assert phone.centre(earlier) == place


def test_undo_can_be_tapped_in_a_run(hasty, cases):
    blank = hasty.open(cases.path).board()
    hasty.play(cases.moves[:2])
    for _ in range(2):
        hasty.page.touchscreen.tap(*hasty.centre(hasty.button("Undo")))
    hasty.expect_board(blank)


@pytest.mark.parametrize("name", ["More", "Rules"])
def test_the_tap_that_closes_a_sheet_does_nothing_else(phone, cases, name):
    phone.open(cases.path).play(cases.moves[:1])
    moved, sheet = phone.board(), phone.page.get_by_role("dialog")
    square, back = phone.squares.nth(1).bounding_box(), phone.page.get_by_role("link", name="Back to the puzzles")
    for place in [(square["x"] + 9, square["y"] + 2), phone.centre(back)]:
        phone.button(name).tap()
        expect(sheet).to_be_visible()
        phone.page.touchscreen.tap(*place)
        expect(sheet).to_be_hidden()
    phone.button(name).tap()
    phone.button("Close").tap()
    expect(sheet).to_be_hidden()
    assert phone.board() == moved


def test_full_screen_is_not_offered_where_there_is_none(phone):
    phone.page.add_init_script("Object.defineProperty(document, 'fullscreenEnabled', {value: undefined})")
    phone.open(FUTOSHIKI.path).button("More").tap()
    expect(phone.button("Share this puzzle")).to_be_visible()
    expect(phone.button("Full screen")).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (1280, 800)], ids=str)
@pytest.mark.usefixtures("at_noon")
def test_neither_midnight_nor_a_warning_moves_the_board_or_its_controls(phone, cases, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.clock.install()
    phone.open(f"/daily/{cases.kind.slug}/")
    parts = [phone.page.get_by_role("grid"), phone.page.locator(".controls")]
    places = [part.bounding_box() for part in parts]
    phone.page.clock.fast_forward("24:00:00")
    expect(phone.button("Play today’s puzzle")).to_be_in_viewport(ratio=0.99)
    assert [part.bounding_box() for part in parts] == places
    phone.page.evaluate(FILL_STORAGE)
    phone.press("h")
    expect(phone.page.get_by_role("alert").filter(has_text="cannot save")).to_be_in_viewport(ratio=0.99)
    assert [part.bounding_box() for part in parts] == places


def test_the_controls_sit_at_the_bottom_and_grow_into_the_room(phone, cases):
    heights = []
    for height in [640, 800]:
        phone.page.set_viewport_size({"width": 360, "height": height})
        box = phone.open(cases.path).page.locator(".controls").bounding_box()
        assert box["y"] + box["height"] == pytest.approx(height, abs=1)
        heights.append(box["height"])
    assert heights[1] > heights[0] + 40


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_a_9x9s_notes_keep_apart_on_the_smallest_screens(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.open("/futoshiki/deal/9-easy/").button("More").tap()
    phone.button("Fill notes").tap()
    expect(phone.page.locator(".noted").first).to_be_visible()
    assert not phone.page.evaluate(NOTES_OVERLAP)


@pytest.mark.parametrize("size", [(360, 640), (320, 568), (568, 320)], ids=str)
def test_nothing_overflows_sideways_with_text_at_twice_its_size(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    pages = ["", "first-puzzle/", "how-to-play/"]
    paths = ["/", "/play/", "/settings/", "/learn/", "/stats/", "/daily/4x4/calendar/", "/daily/four-winds/"]
    for path in [*paths, *(f"/{slug}/{page}" for slug in CASES for page in pages)]:
        phone.page.goto(path)
        assert phone.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        phone.expect_no_sideways_scroll()
    phone.open("/daily/").button("More").tap()
    assert phone.page.get_by_role("dialog").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
    phone.button("Close").tap()
    phone.solve_by_digits()
    phone.expect_no_sideways_scroll()
