import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import SMALL_PHONE
from tests.browser.reviewing import open_review, point, solve_clumsily
from tests.cases import CASES
from tests.play.review.logs import ATTEMPT, EASY, log_of, steady_moves

FUTOSHIKI = CASES["futoshiki"]
RESULT = {"format": 1, "attempt": ATTEMPT, "code": EASY, "context": "free", "kind": "futoshiki", "preset": "5-easy"} | {
    "entries": [],
    "clock": 90_000,
    "assisted": False,
    "startedOn": "2026-03-10",
    "finishedOn": "2026-03-10",
    "finishedAt": 1,
}


def open_planted(player, log):
    documents = {f"result:{ATTEMPT}": RESULT} | ({f"log:{ATTEMPT}": log} if log else {})
    player.page.goto("/about/")
    for name, value in documents.items():
        player.page.evaluate("each => localStorage.setItem(...each)", [f"orderfern:guest:{name}", json.dumps(value)])
    player.page.goto(f"/review/?attempt={ATTEMPT}")


def test_the_replay_steps_scrubs_and_plays_through_the_boards_of_the_solve(player, cases):
    page, boards = player.page, []
    page.clock.install()
    player.open(cases.path)
    for keys in cases.moves:
        boards.append(player.board())
        page.clock.fast_forward(2000)
        player.press(*keys)
    boards.append(player.board())
    open_review(player)
    expect(page.get_by_text("A smooth solve")).to_be_visible()

    slider = page.get_by_role("slider")
    slider.press("Home")
    for board in boards[:-1]:
        player.expect_board(board)
        slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(f"Move {len(cases.moves)} of {len(cases.moves)}"))
    player.button("Previous move").click()
    player.expect_board(boards[-2])
    slider.click(position={"x": 1, "y": 20})
    player.expect_board(boards[0])

    player.button("Play").click()
    expect(player.button("Pause")).to_be_visible()
    page.clock.run_for(60_000)
    player.expect_board(boards[-1])
    expect(player.button("Play")).to_be_visible()


def test_the_replayed_board_takes_no_move(player, cases):
    player.open(cases.path).play(cases.moves)
    open_review(player)
    expect(player.page.get_by_role("heading", name="Techniques")).to_be_visible()
    player.page.get_by_role("slider").press("Home")
    blank = player.board()
    player.squares.first.focus()
    player.play(cases.moves[:2])
    assert player.board() == blank


def test_a_turning_point_shows_its_board_its_reason_and_its_drill(player):
    page, square = player.page, solve_clumsily(player)
    expect(page.locator(".finish")).to_contain_text(re.compile(r"This solve had \d turning points"))
    open_review(player)
    expect(page.get_by_role("heading", name="Turning points")).to_be_visible()
    expect(point(player, "Pause")).to_contain_text(re.compile(r"No progress for 1:0\d"))
    mistake = point(player, "Mistake")
    mistake.get_by_role("button", name="Mistake").click()
    expect(player.squares.nth(square)).to_have_accessible_name(re.compile("wrong"))
    player.expect_accessible()

    mistake.get_by_role("button", name="Show why").click()
    expect(page.locator(".overlay .picture").first).to_be_visible()
    player.expect_accessible()
    mistake.get_by_role("button", name="Close").first.click()
    expect(mistake.get_by_role("button", name="Show why")).to_be_focused()

    mistake.get_by_role("link", name="Try this again").click()
    expect(page.locator(".drill[data-ready]")).to_be_visible()
    page.go_back()
    expect(mistake.get_by_role("button", name="Mistake")).to_have_attribute("aria-expanded", "true")


def test_the_finish_does_not_wait_for_its_review_and_learn_asks_for_it_later(player):
    page = player.page
    page.route("**/review/points/", lambda route: None)
    solve_clumsily(player)
    expect(page.locator(".finish")).to_contain_text("See how your solve went.")
    assert not player.saved("training:")

    page.goto("/about/")
    page.unroute_all(behavior="ignoreErrors")
    page.goto("/learn/")
    player.wait_until(lambda: player.saved("training:"))
    [summary], [result] = player.saved("training:"), player.saved("result:")
    assert summary["id"] == result["attempt"]
    assert {position["code"] for position in summary["positions"]} == {EASY}


def test_a_repeat_is_called_that_and_leaves_no_summary(player):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    player.wait_until(lambda: player.saved("training:"))
    player.button("Play again").click()
    player.solve_by_digits()
    open_review(player)
    expect(player.page.get_by_text("Repeat", exact=True)).to_be_visible()
    expect(player.page.get_by_role("heading", name="Techniques")).to_be_visible()
    assert len(player.saved("training:")) == 1


def test_help_leads_to_the_board_on_which_it_was_taken(player):
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:2])
    player.press("c")
    checked = player.board()
    player.play(FUTOSHIKI.moves[2:])
    open_review(player)
    player.page.get_by_role("button", name="Check, at").click()
    player.expect_board(checked)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        (None, "no record of its moves"),
        ({"format": 1}, "is damaged"),
        (log_of(EASY, steady_moves(EASY), lines=[[0, 0, 999, 0, 1]]), "is damaged"),
        (log_of(EASY, steady_moves(EASY)[:-1]), "These entries do not solve the puzzle."),
    ],
)
def test_a_missing_or_damaged_log_is_named_and_harms_no_result(player, log, words):
    open_planted(player, log)
    expect(player.page.get_by_text(words)).to_be_visible()
    assert (player.saved("result:"), player.saved("log:")) == ([RESULT], [log] if log else [])


def test_a_link_to_someone_elses_solve_shows_nothing(player):
    player.page.goto(f"/review/?attempt={ATTEMPT}")
    expect(player.page.get_by_text("This solve is not in this browser.")).to_be_visible()
    player.expect_accessible()


def test_a_folded_log_says_that_it_starts_part_way(player):
    log = log_of(EASY, steady_moves(EASY))
    log["base"][log["lines"][0][2]] = log["lines"][0][4]
    open_planted(player, log | {"folded": 1, "lines": log["lines"][1:]})
    expect(player.page.get_by_text("only its later moves were kept")).to_be_visible()
    expect(player.page.get_by_text("The moves that were kept show no long pause")).to_be_visible()


def test_on_a_small_phone_the_board_stays_in_view_and_nothing_overflows(device):
    player = device(**SMALL_PHONE)
    solve_clumsily(player)
    open_review(player)
    player.page.locator(".point h3 button").last.click()
    expect(player.page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    expect(player.page.get_by_role("link", name="Try this again")).to_be_in_viewport()
    player.expect_no_sideways_scroll()
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    player.expect_no_sideways_scroll()
