"""Solves that leave something to review, and the review's page."""

from playwright.sync_api import expect

from tests.play.review.logs import EASY, steady_moves


def solve_clumsily(player):
    """A wait of a minute before the third digit, and a wrong one that stands for half a minute. Gives its square."""
    page, moves = player.page, [move for _, (move,) in steady_moves(EASY)]
    square, digit = moves[-1]
    moves.insert(4, (square, digit % 5 + 1))
    moves.insert(8, (square, 0))
    page.clock.install()
    player.open(f"/p/{EASY}/")
    for number, (each, value) in enumerate(moves):
        page.clock.fast_forward(60_000 if number == 2 else 8000)
        player.squares.nth(each).focus()
        player.press(str(value))
    expect(player.solved).to_be_visible()
    return square


def open_review(player):
    player.page.get_by_role("link", name="Review").first.click()
    expect(player.page.locator(".review[data-ready]")).to_be_visible()


def point(player, title):
    return player.page.locator(".point").filter(has=player.page.get_by_role("heading", name=title))
