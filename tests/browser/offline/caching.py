"""Looking into what a browser has cached."""

from playwright.sync_api import expect

from tests.processes import wait_for

LIST_CACHES = """async () => {
    const listed = {};
    for (const name of await caches.keys()) {
        listed[name] = (await (await caches.open(name)).keys()).map(({url}) => url.slice(origin.length));
    }
    return listed;
}"""


def caches(player):
    """The paths in each cache, oldest cache first."""
    return player.page.evaluate(LIST_CACHES)


def cached_pages(player, start="/"):
    paths = {path for paths in caches(player).values() for path in paths}
    return {path for path in paths if path.startswith(start) and not path.startswith("/static/")}


def until(condition):
    return wait_for(condition, timeout=60)


def wait_until_cached(player, *paths):
    """And until the round that cached them is over."""
    until(lambda: cached_pages(player) >= set(paths))
    player.page.evaluate("navigator.locks.request('orderfern:keeping', () => {})")
    until(lambda: player.page.evaluate("navigator.serviceWorker.ready.then(({active}) => active.state)") == "activated")


def wait_until_prefetched(player):
    wait_until_cached(player, "/practice/")


def path_of(player):
    return player.page.evaluate("location.pathname")


def begin(player):
    """Makes a move on a board of any kind, and gives the game's address and how it then looks."""
    blank = player.board()
    player.page.locator("[data-help=hint]").click()
    until(lambda: player.board() != blank)
    return path_of(player), player.board()


def expect_offline_page(player, path):
    player.page.goto(path)
    expect(player.page.get_by_role("heading", name="No connection")).to_be_visible()
