import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect

from accounts.models import User
from benchmarks.browser import DESKTOP, LARGEST, PHONE, dealt_code, new_site
from benchmarks.first_visit import BUDGET, first_visit
from play.offline.views import plan
from tests.accounts.documents import PASSWORD, record
from tests.browser.accounts.members import expect_saved, plant, sign_in, submit
from tests.browser.offline.caching import (
    begin,
    cached_pages,
    caches,
    expect_offline_page,
    path_of,
    until,
    wait_until_cached,
    wait_until_prefetched,
)
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]
ALL_THAT_IS_CACHED = """async () => {
    const all = await caches.keys();
    for (const name of [...all]) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) all.push(key.url, ...key.headers, await (await cache.match(key)).text());
    }
    return all.join(" ");
}"""


def versions_loaded(player):
    names = player.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    return {name.split("/")[4] for name in names if "/static/" in name}


def versions_cached(player):
    return [name.split(":")[2] for name in caches(player)]


def test_chromium_finds_the_site_installable(site, browser_type, tmp_path):
    # Nothing installs from the headless shell, or from a private window, which is what an ordinary context is.
    whole_browser = shutil.which("chromium") or browser_type.executable_path
    with browser_type.launch_persistent_context(tmp_path, executable_path=whole_browser) as context:
        page = context.new_page()
        page.goto(site)
        assert page.evaluate("async () => (await navigator.serviceWorker.ready).scope") == f"{site}/"
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        icons = {icon["url"]: icon["sizes"] for icon in manifest["manifest"]["icons"]}
        icons[page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
        measure = """async (src) => {
            const image = Object.assign(new Image(), {src});
            await image.decode();
            return `${image.width}x${image.height}`;
        }"""
        assert len(icons) == 4
        assert {url: page.evaluate(measure, url) for url in icons} == icons


@pytest.mark.processes
def test_a_first_visit_to_a_board_is_small_and_still_and_asks_no_other_host(browser):
    with new_site() as site:
        largest = {
            f"/p/{dealt_code(site, kind)}/": screen for kind, screen in zip(LARGEST, (PHONE, DESKTOP), strict=True)
        }
        for path, screen in (largest | {"/daily/": DESKTOP}).items():
            visit = first_visit(browser, site, path, screen)
            assert "/offline/" in visit.requests
            assert len(visit.requests) == len(set(visit.requests))
            assert visit.size <= BUDGET
            assert (visit.other_hosts, visit.shift) == (set(), 0)


def test_a_deploy_in_mid_game_gives_wholly_the_new_version_and_it_too_works_offline(commuter, tunnel):
    old = settings.STATIC_VERSION
    earlier = begin(commuter.open("/four-winds/deal/1/"))
    commuter.open("/futoshiki/deal/4-easy/")
    path = path_of(commuter)
    wait_until_cached(commuter, path, "/practice/")

    tunnel.deploy("new")
    _, board = begin(commuter)
    assert commuter.reload().board() == board
    assert versions_loaded(commuter) == {"new"}
    until(lambda: versions_cached(commuter) == ["new"])
    assert not any(old in cached for paths in caches(commuter).values() for cached in paths)

    tunnel.state = "down"
    for address, looks in (earlier, (path, board)):
        assert commuter.open(address).board() == looks
        assert versions_loaded(commuter) == {"new"}
    assert path_of(commuter.swap(commuter.button("New Puzzle"))) != path


def test_deploys_cut_short_leave_every_game_playable_and_few_caches(commuter, tunnel):
    old = settings.STATIC_VERSION
    path, board = begin(commuter.open("/futoshiki/deal/4-easy/"))
    wait_until_prefetched(commuter)

    tunnel.barred = path
    for version in ("second", "third", "fourth"):
        tunnel.deploy(version)
        commuter.page.goto("/futoshiki/")
        # Listing the caches opens each, which would bring back one that is being deleted.
        is_cached = f"caches.match('/futoshiki/', {{cacheName: 'orderfern:guest:{version}'}}).then(Boolean)"
        until(lambda is_cached=is_cached: commuter.page.evaluate(is_cached))
    assert versions_cached(commuter) == [old, "third", "fourth"]

    tunnel.state = "down"
    commuter.page.reload()
    assert versions_loaded(commuter) == {"fourth"}
    commuter.page.locator(".unfinished a").click()
    assert commuter.ready().board() == board
    assert versions_loaded(commuter) == {old}
    commuter.page.goto("/futoshiki/")
    assert path_of(commuter.swap(commuter.button("Start"))) != path
    assert versions_loaded(commuter) == {old}


def test_a_file_that_fails_holds_back_the_pages_but_not_the_other_files(commuter, tunnel):
    first, *others = (settings.STATIC_URL + file for file in plan()["files"])
    tunnel.barred = first
    begin(commuter.open("/futoshiki/deal/4-easy/"))
    until(lambda: any(set(paths) >= set(others) for paths in caches(commuter).values()))
    wait_until_cached(commuter)
    assert "/practice/" not in cached_pages(commuter)

    tunnel.barred = None
    tunnel.asked.clear()
    commuter.page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_prefetched(commuter)
    assert [path for path in tunnel.asked if path.startswith(settings.STATIC_URL)] == [first]


def test_nothing_is_prefetched_until_the_player_is_idle(commuter, tunnel):
    page = commuter.page
    page.clock.install()
    commuter.open("/futoshiki/deal/4-easy/")
    wait_until_cached(commuter, path_of(commuter))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.locator(".face:not(.given)").first.click()
    for key in "12" * 10:
        commuter.press(key)
        page.clock.run_for(200)
    first_prefetched = settings.STATIC_URL + plan()["files"][0]
    assert first_prefetched not in tunnel.asked

    page.clock.resume()
    wait_until_prefetched(commuter)
    assert first_prefetched in tunnel.asked


def test_finished_games_leave_the_cache(commuter):
    kind = FUTOSHIKI.kind
    codes = sorted({kind.encode(version) for version in kind.versions(FUTOSHIKI.puzzle)})[:9]
    games = [record(FUTOSHIKI, moves=1, code=code, updatedAt=number) for number, code in enumerate(codes)]
    plant(commuter, games)
    commuter.page.goto("/")
    wait_until_cached(commuter, *(f"/p/{code}/" for code in codes))

    plant(commuter, [game | {"finished": {"at": 1, "on": "2026-03-10"}} for game in games[1:]])
    commuter.page.reload()
    until(lambda: cached_pages(commuter, "/p/") == {f"/p/{code}/" for code in [codes[0], *codes[-5:]]})


def test_a_members_games_from_another_device_are_cached_until_signing_out(commuter, tunnel, device):
    fern = User.objects.create_user("bracken", password=PASSWORD, is_staff=True, is_superuser=True)
    laptop = sign_in(device(), "bracken")
    path, board = begin(laptop.open("/four-winds/deal/1/"))
    expect_saved(laptop)
    code = laptop.data["code"]

    sign_in(commuter, "bracken")
    wait_until_cached(commuter, path, "/practice/")
    for private in ("/admin/", "/accounts/email/", "/accounts/"):
        commuter.page.goto(private)
    assert "bracken" not in commuter.page.evaluate(ALL_THAT_IS_CACHED)
    assert cached_pages(commuter, "/accounts/") | cached_pages(commuter, "/admin/") == {"/accounts/logout/"}
    past_daily = "/daily/4x4/2020-01-01/"
    other_tab = commuter.new_tab().open(past_daily)
    wait_until_cached(other_tab, past_daily)
    other_tab.open("/daily/futoshiki/")
    expect_saved(other_tab)

    tunnel.state = "down"
    assert commuter.open(path).board() == board
    for private in ("/admin/", "/accounts/"):
        expect_offline_page(commuter, private)

    commuter.page.get_by_role("link", name="sign out").click()
    submit(commuter, "Sign out")
    expect(other_tab.page.get_by_role("link", name="Sign in")).to_be_visible()
    other_tab.ready()
    other_tab.press("ArrowRight", "p")
    expect(other_tab.status).to_have_text("Paused.")
    expect(commuter.page.get_by_role("heading", name="You are signed out")).to_be_visible()
    for played in (path, past_daily):
        expect_offline_page(other_tab, played)
    other_tab.open("/daily/").page.close()
    expect(commuter.page.get_by_role("heading", name="You are signed out")).to_be_visible()
    tunnel.state = "open"
    commuter.page.goto("/")
    expect(commuter.page.get_by_role("heading", name="Today’s puzzles")).to_be_visible()
    assert not cached_pages(commuter, "/level/")
    wait_until_prefetched(commuter)
    everything = commuter.page.evaluate(ALL_THAT_IS_CACHED)
    assert not [trace for trace in (code, "/level/", fern.owner_key.hex) if trace in everything]
