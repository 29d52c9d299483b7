from playwright.sync_api import expect

from tests.browser.offline.caching import wait_until_cached
from tests.browser.reviewing import open_review


def test_with_no_connection_the_replay_works_and_the_turning_points_wait_for_the_server(commuter, tunnel, cases):
    page, blank = commuter.page, commuter.open(cases.path).board()
    commuter.play(cases.moves[:1])
    wait_until_cached(commuter, cases.path, "/review/")
    tunnel.state = "down"
    commuter.play(cases.moves[1:])
    solved = commuter.board()
    open_review(commuter)
    expect(page.get_by_text("The turning points need the server")).to_be_visible()
    commuter.expect_board(blank)
    commuter.press("End")
    commuter.expect_board(solved)

    tunnel.state = "open"
    commuter.button("Try again").click()
    expect(page.get_by_text("A smooth solve")).to_be_visible()
