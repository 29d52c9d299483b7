"""A site that an operator has made their own, run as they would run it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.browser import new_site
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES

pytestmark = pytest.mark.processes

NAME = "Heather School’s <Puzzle> Club & Friends"
FUTOSHIKI = CASES["futoshiki"]


@pytest.fixture(scope="module")
def site():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ORDERFERN_SITE_NAME", NAME)
        patch.setenv("ORDERFERN_BRANDING_DIR", str(Path(__file__).parents[2] / "docs/example-branding"))
        with new_site() as address:
            yield address


def variable(player, name):
    return player.page.evaluate("name => getComputedStyle(document.body).getPropertyValue(name).trim()", name)


@pytest.mark.parametrize(
    ("options", "colour"),
    [
        ({"color_scheme": "light"}, "#6b3fa0"),
        ({"color_scheme": "dark"}, "#c9a8f2"),
        ({"forced_colors": "active"}, "LinkText"),
    ],
)
def test_the_logo_and_colours_are_theirs_and_a_long_name_fits(device, options, colour):
    player = device(**SMALL_PHONE | options)
    player.page.goto("/")
    brand = player.page.get_by_role("link", name=NAME)
    assert variable(player, "--fern") == colour
    assert brand.locator("img").evaluate("async logo => (await logo.decode(), logo.src)").endswith("/logo.svg")
    assert player.page.locator(".masthead").bounding_box()["height"] == 48
    player.expect_no_sideways_scroll()


@pytest.mark.parametrize(
    ("device_theme", "chosen", "colour"), [("light", "Dark", "#c9a8f2"), ("dark", "Light", "#6b3fa0")]
)
def test_a_theme_chosen_in_settings_has_their_colours(device, device_theme, chosen, colour):
    player = device(color_scheme=device_theme)
    player.page.goto("/settings/")
    player.page.get_by_role("radio", name=chosen).check()
    player.wait_until(lambda: variable(player, "--fern") == colour)
    player.page.goto("/stats/")
    assert (variable(player, "--fern"), variable(player, "--deep")) == (colour, "#43266b")
    expect(player.page.get_by_text("Nothing solved yet")).to_be_visible()
    player.expect_accessible()


def test_their_pages_join_ours(player):
    page = player.page
    page.goto("/privacy/")
    expect(page.get_by_role("main")).to_contain_text("Heather School runs this site. In your browser")
    page.get_by_role("link", name="Puzzle club", exact=True).click()
    expect(page).to_have_title(f"Puzzle club · {NAME}")
    assert "/pages/club/</loc>" in page.request.get("/sitemap.xml").text()
    assert page.request.get("/pages/other/").status == 404


def test_the_name_reaches_the_app_the_scripts_and_a_shared_result(device):
    player = device(permissions=["clipboard-read", "clipboard-write"])
    app = player.page.request.get("/app/manifest.json").json()
    assert (app["name"], app["theme_color"]) == (NAME, "#f8f5fb")
    player.page.goto("/")
    expect(player.page.locator("[data-countdown]")).not_to_be_empty()
    assert player.page.title().endswith(f" · Futoshiki and Four Winds · {NAME}")
    player.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    player.button("Share result").click()
    expect(player.status).to_have_text("Copied, ready to paste.")
    assert player.page.evaluate("navigator.clipboard.readText()").startswith(f"{NAME} Futoshiki")


def test_their_files_are_cached_for_offline_play(device):
    player = device(service_workers="allow").open(FUTOSHIKI.path)
    player.play(FUTOSHIKI.moves[:1])
    files = player.page.locator("[href$='/light.css'], [href$='/dark.css'], [href$='/logo.svg']")
    expect(files).to_have_count(3)
    files.evaluate_all(
        """async links => {
            for (const {href} of links)
                while (!(await caches.match(href))) await new Promise(go => setTimeout(go, 100));
        }"""
    )
