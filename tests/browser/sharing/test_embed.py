"""The host's page is on another port of the site's own name, where it shares the site's storage, or on another name."""

import re
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import User
from tests.browser.offline.caching import cached_pages, wait_until_cached
from tests.browser.player import Player
from tests.browser.storage import BLOCK_STORAGE
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]
EMBED = f"/embed/{FUTOSHIKI.code}/"
BLOCK_ALL = f"""{BLOCK_STORAGE};
    const refuse = () => {{ throw new DOMException('', 'SecurityError') }};
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(document, 'cookie', {{get: refuse, set: refuse}})"""


class HostPage(BaseHTTPRequestHandler):
    def do_GET(self):
        query = {name: value for name, (value,) in parse_qs(urlsplit(self.path).query).items()}
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        frame = (
            f'<iframe src="{query.get("src")}" width="400" height="700" style="max-width: 100%; border: 0"></iframe>'
        )
        self.wfile.write(
            f'<!doctype html><input autofocus><div style="width: {query.get("column")}px">{frame}</div>'
            '<div style="height: 300vh"></div>'.encode()
        )

    def log_message(self, *args):
        pass


class Visitor(Player):
    """Looks into the frame, and types at the page."""

    def __init__(self, host):
        self.host = host
        super().__init__(host.locator("iframe").element_handle().content_frame())

    def press(self, *keys):
        for key in keys:
            self.host.keyboard.press(key)

    def expect_to_fit(self):
        size = "(({scrollWidth, scrollHeight}) => [scrollWidth, scrollHeight])(document.documentElement)"
        assert self.page.evaluate(size) == self.page.evaluate("[innerWidth, innerHeight]")


@pytest.fixture
def embed(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), HostPage) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def visit(player, path, same_site=False, column=400):
            (name,) = {urlsplit(site).hostname} if same_site else {"localhost", "127.0.0.1"} - {urlsplit(site).hostname}
            player.page.goto(f"http://{name}:{server.server_port}/?{urlencode({'src': site + path, 'column': column})}")
            return Visitor(player.page)

        yield visit
        server.shutdown()


@pytest.mark.parametrize("blocked", [False, True])
def test_it_plays_and_explains_in_another_sites_page(player, embed, cases, blocked):
    if blocked:
        player.page.add_init_script(BLOCK_ALL)
    visitor = embed(player, f"/embed/{cases.code}/", column=320).ready()
    visitor.expect_to_fit()
    for label in ("Explain", "Show why"):
        visitor.button(label).click()
    expect(visitor.button("Apply")).to_be_visible()
    visitor.expect_to_fit()
    visitor.button("Close").click()
    visitor.play(cases.moves)
    expect(visitor.solved).to_be_visible()
    visitor.expect_to_fit()
    expect(visitor.page.get_by_text("Your moves last until you leave this page.")).to_be_visible(visible=blocked)
    expect(visitor.page.get_by_role("alert")).to_have_count(0)
    assert player.page.context.cookies() == []
    expect(embed(player, f"/embed/{cases.code}/").ready().solved).to_be_visible(visible=not blocked)


def test_it_is_accessible(player):
    player.open(EMBED).expect_accessible()
    player.solve_by_digits()
    player.expect_accessible()
    player.page.goto("/embed/f1/")
    player.expect_accessible()


@pytest.mark.parametrize("signed_in", [False, True])
def test_it_knows_nothing_of_the_browsers_owner_even_on_the_same_site(player, embed, site, client, signed_in):
    if signed_in:
        client.force_login(User.objects.create_user("moss"))
        player.page.context.add_cookies([{"name": "sessionid", "value": client.session.session_key, "url": site}])
    blank = player.open(FUTOSHIKI.path).board()
    player.play(FUTOSHIKI.moves[:1])
    begun = player.board()

    visitor = embed(player, EMBED, same_site=True)
    asked = []
    player.page.on("request", lambda request: asked.append(request))
    visitor.page.goto(site + EMBED)
    assert visitor.ready().board() == blank != begun
    assert ("orderfern:owner" in visitor.storage()) == signed_in
    visitor.button("Explain").click()
    visitor.button("Close").click()
    visitor.play(FUTOSHIKI.moves)
    expect(visitor.solved).to_be_visible()
    assert not re.search("moss|account|sign in", visitor.page.locator("body").inner_text(), re.IGNORECASE)
    fetched = [request for request in asked if not re.search("/static/|/embed/", request.url)]
    assert [urlsplit(request.url).path for request in fetched] == [FUTOSHIKI.path + "explain/"]
    assert "cookie" not in fetched[0].all_headers()
    assert not [request.url for request in asked if "/js/account/" in request.url]

    assert player.open(FUTOSHIKI.path).board() == begun
    assert {key.split(":")[1] for key in player.storage() if ":result:" in key} == {"embed"}


def test_its_links_open_outside_the_frame(player, embed, site):
    visitor = embed(player, EMBED).ready()
    visitor.button("Explain").click()
    visitor.button("Show why").click()
    with player.page.context.expect_page() as opened:
        visitor.page.get_by_role("link", name="Learn this").first.click()
    expect(opened.value).to_have_url(re.compile("/learn/futoshiki/"))
    assert visitor.page.url == site + EMBED
    assert visitor.page.locator("a[target], [data-action=deal], [data-action=playNext], form[action]").count() == 0


@pytest.mark.usefixtures("at_noon")
def test_it_leaves_the_focus_alone_and_times_only_a_visitor_who_is_at_it(player, embed):
    visitor = embed(player, EMBED).ready()
    player.page.clock.fast_forward("30:00")
    expect(player.page.locator("input")).to_be_focused()
    visitor.squares.first.click()
    player.page.clock.fast_forward("10:00")
    expect(visitor.clock).to_have_text(re.compile(r"^1\d:"))
    player.page.evaluate("scrollTo(0, 1500)")
    expect(visitor.page.locator("[data-away]")).to_have_count(1)
    player.page.clock.fast_forward("30:00")
    visitor.squares.first.click()
    expect(visitor.clock).to_have_text(re.compile(r"^1\d:"))


@pytest.mark.usefixtures("at_noon")
def test_a_begun_daily_stays_past_midnight_until_the_visitor_goes_on(player, embed, time_machine):
    visitor = embed(player, "/embed/daily/4x4/").ready()
    blank, first = visitor.board(), visitor.data["context"]
    visitor.button("Hint").click()
    expect(visitor.button("Undo")).to_be_enabled()
    begun = visitor.board()
    time_machine.shift(timedelta(days=1))
    player.page.clock.set_system_time(timezone.now())
    expect(visitor.button("Play today’s puzzle")).to_be_visible()
    visitor.expect_to_fit()

    visitor = embed(player, "/embed/daily/4x4/").ready()
    assert (visitor.data["context"], visitor.board()) == (first, begun) != (first, blank)
    steps = player.page.evaluate("history.length")
    visitor.swap(visitor.button("Play today’s puzzle"))
    assert visitor.data["context"] == f"daily:4x4:{timezone.now().date()}"
    assert "/embed/daily/4x4/" in visitor.page.url
    assert player.page.evaluate("history.length") == steps
    visitor.solve_by_digits()


def test_a_refusal_shows_in_the_frame(player, embed):
    visitor = embed(player, "/embed/f1/", column=320)
    expect(visitor.page.get_by_text("This link holds no puzzle")).to_be_visible()
    visitor.expect_to_fit()


def test_the_service_worker_leaves_embeds_to_the_server(device, embed):
    player = device(service_workers="allow").open(FUTOSHIKI.path)
    wait_until_cached(player, FUTOSHIKI.path, "/offline/")
    replies = []
    player.page.on("response", lambda response: replies.append(response))
    visitor = embed(player, EMBED, same_site=True).ready()
    assert visitor.page.evaluate("Boolean(navigator.serviceWorker.controller)")
    assert [reply.from_service_worker for reply in replies if reply.url.endswith(EMBED)] == [False]
    visitor.page.locator(".game").focus()
    visitor.play(FUTOSHIKI.moves)
    expect(visitor.solved).to_be_visible()
    assert cached_pages(visitor) >= {FUTOSHIKI.path}
    assert not cached_pages(visitor, "/embed/")


@pytest.mark.parametrize("cached", [False, True])
def test_a_browser_refuses_to_frame_an_ordinary_board(browser, embed, site, cached):
    # `device` would count the refusal as a breach of the content policy.
    with browser.new_context(base_url=site, service_workers="allow" if cached else "block") as context:
        player = Player(context.new_page()).open(FUTOSHIKI.path)
        if cached:
            wait_until_cached(player, FUTOSHIKI.path)
            context.route(site + FUTOSHIKI.path, lambda route: route.abort())
        with player.page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            visitor = embed(player, FUTOSHIKI.path, same_site=True)
        expect(visitor.squares).to_have_count(0)
