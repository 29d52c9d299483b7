"""Each first puzzle is solved here by doing only what its prompts say."""

import pytest
from playwright.sync_api import expect

from tests.browser.pen import Finger

FUTOSHIKI, FOUR_WINDS = "/futoshiki/first-puzzle/", "/four-winds/first-puzzle/"


def told(player, words):
    expect(player.page.locator(".prompt")).to_contain_text(words)
    expect(player.page.locator(".prompt")).to_be_in_viewport(ratio=0.99)
    assert player.page.evaluate("document.documentElement.scrollHeight") <= player.page.viewport_size["height"]


def lit(player):
    return player.page.locator("[role=gridcell][data-look]")


def write_in_lit(player, *buttons):
    lit(player).tap()
    for name in buttons:
        player.button(name).tap()


def test_a_browser_is_asked_new_here_until_it_has_a_solve(phone, cases):
    phone.page.goto("/")
    invitation = phone.page.get_by_role("group", name="New here?")
    expect(invitation).to_be_in_viewport(ratio=1)
    invitation.get_by_role("link", name=cases.kind.name).tap()
    expect(phone.ready().clock).to_have_count(0)
    phone.expect_accessible()
    phone.page.get_by_role("link", name="Skip", exact=True).tap()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(cases.kind.name)

    phone.open(cases.path).play(cases.moves)
    expect(phone.page.locator("html")).to_have_attribute("data-has-solved", "")
    phone.page.route("**/main.js", lambda route: route.abort())
    phone.page.goto("/")
    expect(phone.page.get_by_role("heading", level=1)).to_be_visible()
    expect(invitation).to_be_hidden()


def test_the_first_futoshiki_teaches_rows_columns_signs_notes_and_undo(phone):
    phone.open(FUTOSHIKI)
    for words, buttons in [
        ("Each row", ["3"]),
        ("Each column", ["3"]),
        ("A sign points at the smaller digit", ["1"]),
        ("up and down", ["2"]),
        ("press Notes", ["Notes", "1", "4"]),
        ("a wrong digit", ["Notes", "1"]),
    ]:
        told(phone, words)
        write_in_lit(phone, *buttons)
    told(phone, "press Undo")
    expect(phone.status).to_have_text("Column 3 has more than one 1.")
    phone.button("Undo").tap()
    write_in_lit(phone, "4")
    told(phone, "The rest is yours")
    phone.button("Explain").tap()
    phone.button("Show why").tap()
    phone.button("Apply").tap()
    phone.solve_by_digits()
    assert phone.saved("result:") == phone.saved("game:") == []
    phone.expect_accessible()
    assert phone.swap(phone.button("Play an easy puzzle")).data["preset"] == "4-easy"


@pytest.mark.parametrize(
    ("path", "prompts"),
    [
        (FUTOSHIKI, ["Each column", "A sign points", "up and down", "jot both down"]),
        (FOUR_WINDS, ["just tap", "a wrong line"]),
    ],
)
def test_a_hint_makes_the_move_that_the_prompt_asks_for(player, path, prompts):
    player.open(path)
    for words in prompts:
        player.press("h")
        told(player, words)


def test_the_first_four_winds_teaches_drags_taps_and_red_marks(phone):
    finger = Finger(phone.open(FOUR_WINDS))
    for words, stroke in [
        ("Drag from the 3", (0, 3)),
        ("just tap", (10,)),
        ("a wrong line", (15, 7)),
        ("one square shorter", (7,)),
        ("a second line", (6, 7)),
    ]:
        told(phone, words)
        finger.drag(*stroke)
    told(phone, "The rest is yours")
    for stroke in [(4, 12), (6, 5), (6, 14), (13, 9)]:
        finger.drag(*stroke)
    expect(phone.solved).to_be_in_viewport()
    assert phone.swap(phone.button("Play an easy puzzle")).data["context"] == "level:1"


@pytest.mark.parametrize(
    ("square", "digit", "reason"), [(3, "4", "Row 1 has more than one 4."), (5, "3", "no rule yet")]
)
def test_a_wrong_digit_gets_its_reason_and_a_reload_keeps_the_place(phone, square, digit, reason):
    phone.open(FUTOSHIKI).squares.nth(square).tap()
    phone.button(digit).tap()
    expect(phone.status).to_contain_text(reason)
    expect(phone.reload().status).to_contain_text(reason)
    phone.button("Undo").tap()
    write_in_lit(phone, "3")
    told(phone.reload(), "Each column")


def test_undoing_a_step_brings_its_prompt_back(phone):
    write_in_lit(phone.open(FUTOSHIKI), "3")
    told(phone, "Each column")
    phone.button("Undo").tap()
    told(phone, "Each row")


def test_the_lit_square_stands_out_in_forced_colours(device):
    player = device(forced_colors="active").open(FUTOSHIKI)
    looks = player.page.locator(".face").evaluate_all("all => all.map(face => getComputedStyle(face).boxShadow)")
    assert [square for square, look in enumerate(looks) if look != "none"] == [3]
