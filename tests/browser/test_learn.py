"""Lessons and drills."""

import pytest
from playwright.sync_api import expect

# A drill's address, and answers to it: a square, and the keys pressed there.
DRILLS = {
    "futoshiki": {
        "path": f"/drill/last-square/f14uX4e1lzl7x9Q/?entries=1.3.0.0.0.0.0.2{'.0' * 7}.1{'.0' * 16}",
        "wrong": (8, ["4"]),
        "other": (8, ["2"]),
        "right": (11, ["3"]),
        "reason": "Row 3, column 4 must be 3",
    },
    "four-winds": {
        "path": f"/drill/one-way-in/w155d5a44e3a2c1/?entries=0{'.0' * 23}",
        "wrong": (6, ["Shift+ArrowUp"]),
        "other": (4, ["Shift+ArrowLeft"]),
        "right": (4, ["Shift+ArrowLeft"] * 4),
        "reason": "Only the 5 on the right can reach row 1",
    },
}


def answer(player, square, keys):
    player.squares.nth(square).focus()
    player.press(*keys, "c")


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_a_drill_is_answered_wrongly_beside_the_point_and_rightly(phone, drill):
    verdict = phone.page.get_by_role("region", name="Verdict").get_by_role("group")
    phone.open(drill["path"]).button("Check").tap()
    expect(phone.status).to_have_text("Make your move on the board first.")

    for outcome, heading in [("wrong", "Not quite"), ("other", "Correct, but not this step")]:
        answer(phone, *drill[outcome])
        expect(verdict).to_contain_text(heading)
        phone.button("Show why").tap()
        expect(verdict.get_by_role("link", name="Learn this")).to_be_visible()
        phone.button("Close").tap()
        phone.button("Undo").tap()

    answer(phone, *drill["right"])
    expect(verdict).to_contain_text("Right.")
    expect(verdict).to_contain_text(drill["reason"])
    expect(phone.page.get_by_text("0 of 1 right")).to_be_visible()
    phone.expect_accessible()

    phone.swap(phone.button("Next drill"))
    assert not phone.page.url.endswith(drill["path"])
    expect(verdict).to_be_hidden()
    assert phone.saved("game:") == []


def test_a_lesson_steps_through_its_example_and_leads_to_drills_with_notes_written(player):
    page = player.page
    page.goto("/learn/")
    player.expect_accessible()
    page.get_by_role("link", name="Naked pair").first.click()
    example = page.locator(".walkthrough[data-ready]")
    expect(example.get_by_text("Where to look")).to_be_visible()
    player.button("Next").click()
    expect(example.get_by_text("Naked pair")).to_be_visible()
    expect(example.get_by_role("img")).to_have_count(1)
    example.get_by_role("slider").press("End")
    expect(player.button("Next")).to_be_disabled()
    player.button("Back").click()
    expect(player.button("Next")).to_be_enabled()
    player.expect_accessible()

    player.swap(page.get_by_role("link", name="Start the drills"))
    assert any("notes" in name for name in player.board())
    expect(page.locator("[data-look]").first).to_be_visible()
    expect(player.button("Hint")).to_have_count(0)
    player.press("e")
    expect(page.get_by_role("heading", name="Where to look")).to_be_visible()
