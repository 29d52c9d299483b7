"""`python -m tests.upgrade ORDERFERN` plays on that earlier installation, and upgrades its site to this version."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.browser import chromium
from puzzles.kinds.registry import decode, kind_of
from tests.accounts.documents import PASSWORD
from tests.browser.accounts.members import expect_saved, sign_in, stats
from tests.browser.pen import Mouse, lines_of, solve_by_dragging
from tests.browser.player import DESKTOP, Player
from tests.cases import CASES
from tests.processes import ORDERFERN
from tests.servers import servers
from tests.stress.site import Service, Site

SOLVED, LEFT_OPEN = "/daily/4x4/2026-01-01/", "/daily/4x4/2026-01-02/"
FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], CASES["four-winds"]
# Where each cache has the page, and the version of the static files that it names.
CACHED_VERSIONS = """async path => {
    const names = await caches.keys();
    const pages = await Promise.all(names.map(cacheName => caches.match(path, {cacheName, ignoreVary: true})));
    return Promise.all(pages.map(async page => page && (await page.text()).match(/\\/static\\/(\\w+)\\//)[1]));
}"""


def main(earlier):
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory(prefix="orderfern-upgrade-") as folder, chromium() as browser:
        upgrade(Site(Path(folder, "sqlite")), earlier, browser)
        print("Nothing was lost on SQLite.")
        with servers() as (database, redis):
            upgrade(Site(Path(folder, "postgres"), DATABASE_URL=database.url, REDIS_URL=redis.url), earlier, browser)
        print("Nothing was lost on PostgreSQL.")


def upgrade(site, earlier, browser):
    errors, contexts = [], []

    def device(service_workers="block"):
        url = f"http://127.0.0.1:{service.port}"
        contexts.append(browser.new_context(base_url=url, service_workers=service_workers, **DESKTOP))
        contexts[-1].on("weberror", lambda event: errors.append(event.error.stack))
        return Player(contexts[-1].new_page())

    site.orderfern = [earlier]
    site.environment.pop("PYTHONPATH", None)
    with Service(site, "web") as service:
        service.ready()
        # Each runs to its next `yield`: on the earlier version, while the site is stopped, and on this version.
        people = [guest(device), member(device), installed_app(device)]
        for person in people:
            next(person)
        service.stop()
        for person in people:
            next(person)
        site.orderfern = ORDERFERN
        service.start()
        service.ready()
        for person in people:
            next(person, None)
    for context in contexts:
        context.close()
    assert not errors, errors


def guest(device):
    player = device()
    games = play_a_little(player)
    left_open = player.new_tab().open(LEFT_OPEN)
    yield
    write_a_digit(left_open)
    yield
    expect_games(player, games)
    # The old page goes on beside a new one.
    write_a_digit(left_open)
    player.open(LEFT_OPEN).expect_board(left_open.board())
    assert "Solves 1 " in stats(player), stats(player)
    solve_by_dragging(player.open(FOUR_WINDS.path), Mouse(player))


def member(device):
    player = device()
    player.page.goto("/accounts/signup/")
    player.page.get_by_label("Username").fill("fern")
    player.page.get_by_label("Password").fill(PASSWORD)
    player.press("Enter")
    expect(player.page.get_by_role("heading", name="Hello, fern")).to_be_visible()
    games = play_a_little(player)
    write_a_digit(player.open(LEFT_OPEN))
    expect_saved(player)
    yield
    write_a_digit(player)
    yield
    expect_saved(player)
    other = sign_in(device())
    other.open(LEFT_OPEN).expect_board(player.board())
    expect_games(other, games)
    player.solve_by_digits()
    expect(other.open(LEFT_OPEN).solved).to_be_visible()
    expect_games(player, games)
    expect_saved(player)
    assert stats(player) == stats(other)
    assert "Solves 2 " in stats(player), stats(player)


def installed_app(device):
    player = device(service_workers="allow")
    games = play_a_little(player)
    player.page.goto("/")
    player.wait_until(lambda: all(any(player.page.evaluate(CACHED_VERSIONS, path)) for path in games))
    [old] = player.page.evaluate(CACHED_VERSIONS, FUTOSHIKI.path)
    yield
    write_a_digit(player.open(FUTOSHIKI.path))
    games[FUTOSHIKI.path] = player.board()
    yield
    player.page.goto("/")
    player.wait_until(lambda: old not in player.page.evaluate(CACHED_VERSIONS, FUTOSHIKI.path))
    player.page.context.set_offline(True)
    player.page.context.route("**/*", lambda route: route.abort())
    expect_games(player, games)


def play_a_little(player):
    """Solves one puzzle and begins two. Returns what each board shows."""
    player.open(SOLVED).solve_by_digits()
    games = {SOLVED: player.board()}
    write_a_digit(player.open(FUTOSHIKI.path))
    games[FUTOSHIKI.path] = player.board()
    Mouse(player.open(FOUR_WINDS.path)).drag(*lines_of(FOUR_WINDS.puzzle)[0])
    games[FOUR_WINDS.path] = player.board()
    return games


def write_a_digit(player):
    """The right one, in the first empty square."""
    puzzle, square = decode(player.data["code"]), player.squares.all_text_contents().index("")
    player.squares.nth(square).focus()
    player.press(str(kind_of(puzzle).prove(puzzle).solutions[0][square]))


def expect_games(player, games):
    for path, board in games.items():
        player.open(path).expect_board(board)


if __name__ == "__main__":
    main(sys.argv[1])
