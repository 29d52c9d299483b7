"""Each page and dialog suits a small phone and axe in both themes, logs no error and asks no other host.

States that take some play to reach are put to axe by the tests that reach them.
"""

import re

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.template.loader import render_to_string
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.kinds.registry import KINDS
from tests.accounts.documents import result
from tests.browser.accounts.members import plant, submit
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]
NO_SOLUTION, SEVERAL_SOLUTIONS = "w133a1", "w1221b1"

SHARED_PAGES = [
    "/train/",
    *["/", "/daily/", "/practice/", "/daily/4x4/calendar/", "/learn/", "/enter/", "/print/", "/stats/", "/offline/"],
    *["/about/", "/privacy/", "/play/", "/settings/", "/solves/"],
    *[f"/{page}/{code}/" for page in ("p", "enter") for code in (NO_SOLUTION, SEVERAL_SOLUTIONS)],
    *[f"/accounts/{page}/" for page in ("login", "signup", "inactive", "confirm-email/stale")],
    *[f"/accounts/password/reset/{page}" for page in ("", "done/", "key/1-stale/", "key/done/")],
]
MEMBER_PAGES = ["/", *[f"/accounts/{page}" for page in ("", "email/", "password/change/", "reauthenticate/")]]


@pytest.fixture
def watch(site):
    """Listens to a player's browser until the test ends."""
    errors, hosts = [], set()

    def listen(player):
        def note(message):
            # Chromium logs the status of an error page as an error of its own.
            is_own_status = "status of" in message.text and message.location["url"] == player.page.url
            if message.type == "error" and not is_own_status:
                errors.append(f"{message.location['url']}: {message.text}")

        player.page.on("console", note)
        player.page.on("request", lambda request: hosts.add("/".join(request.url.split("/")[:3])))
        return player

    yield listen
    assert (errors, hosts) == ([], {site})


@pytest.fixture
def guest(device, watch):
    return watch(device(**SMALL_PHONE))


@pytest.fixture
def member(signed_in, watch):
    return watch(signed_in(**SMALL_PHONE))


def settle(player):
    expect(player.page.locator("[data-module][inert], .game:not([data-ready]), [aria-busy=true]")).to_have_count(0)


def inspect(player):
    settle(player)
    player.expect_no_sideways_scroll()
    player.expect_accessible()


def visit(player, *paths, status=200):
    for path in paths:
        assert player.page.goto(path).status == status, path
        inspect(player)


def inspect_dialog(player, name):
    dialog = player.page.get_by_role("dialog", name=name)
    expect(dialog).to_be_visible()
    inspect(player)
    assert dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    player.press("Escape")
    expect(dialog).to_be_hidden()


def test_the_pages_that_both_puzzles_share(guest, banks):
    visit(guest, *SHARED_PAGES)


@pytest.mark.parametrize(("width", "height", "text"), [(568, 320, 16), (360, 640, 32)], ids=["landscape", "large text"])
def test_no_page_overflows_sideways(device, signed_in, banks, width, height, text):
    screen = SMALL_PHONE | {"viewport": {"width": width, "height": height}}
    editors = [f"/enter/?puzzle={each.code}" for each in CASES.values()]
    overflowing = []
    for player, paths in [
        (device(**screen), [*SHARED_PAGES, *editors, "/nowhere/"]),
        (signed_in(**screen), [*MEMBER_PAGES, "/stats/", "/accounts/passkeys/", "/accounts/logout/"]),
    ]:
        plant(player, results=[result(FUTOSHIKI, timezone.now().date(), context="practice")])
        # As the browser's own setting does it, which media queries follow too.
        player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        for path in paths:
            player.page.goto(path)
            settle(player)
            assert player.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
            if player.page.evaluate("document.documentElement.scrollWidth") > width:
                overflowing.append(path)
    assert overflowing == []


def test_each_puzzles_own_pages(guest, banks, cases):
    slug, techniques = cases.kind.slug, list(cases.kind.techniques)
    visit(guest, f"/{slug}/", f"/{slug}/how-to-play/", f"/daily/{slug}/", f"/daily/{slug}/calendar/")
    visit(guest, f"/{slug}/first-puzzle/")
    visit(guest, f"/learn/{slug}/{techniques[-1]}/", f"/learn/{slug}/{techniques[0]}/drill/")
    visit(guest, f"/enter/{cases.code}/", f"/enter/{cases.code}/steps/", f"/enter/?puzzle={cases.code}")


def test_the_error_pages(guest):
    slug, kind = next(iter(KINDS.items()))
    visit(
        guest,
        "/nowhere/",
        "/p/nonsense/",
        "/again/nonsense/",
        f"/learn/{slug}/{next(iter(kind.techniques))}/drill/",
        status=404,
    )
    visit(guest, f"/{slug}/deal/{next(iter(kind.presets))}/", status=404)
    pages = {name: render_to_string(f"{name}.html") for name in ("400", "403", "403_csrf", "429", "500")}
    guest.page.route("**/error/*", lambda route: route.fulfill(body=pages[route.request.url.split("/")[-1]]))
    visit(guest, *[f"/error/{name}" for name in pages])


def test_a_boards_menus_notices_and_dialogs(guest):
    guest.page.goto("/offline/")
    guest.page.evaluate("name => localStorage.setItem(name, '{')", f"orderfern:guest:game:{FUTOSHIKI.code}:free")
    guest.page.add_init_script("navigator.clipboard.writeText = () => Promise.reject()")
    guest.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    guest.button("More").click()
    inspect_dialog(guest, "More")
    guest.button("Replace it").click()
    inspect_dialog(guest, "Replace the old save?")
    for button, dialog in [("Clear entries", "Clear all"), ("Share this puzzle", "Copy and share")]:
        guest.button("More").click()
        guest.button(button).click()
        inspect_dialog(guest, dialog)
    guest.button("More").click()
    guest.button("Try it").click()
    guest.play(FUTOSHIKI.moves[1:2])
    inspect(guest)
    guest.button("Pause").click()
    inspect(guest)


def test_a_members_pages_and_dialogs(member, banks):
    visit(member, *MEMBER_PAGES)
    member.page.goto("/accounts/")
    member.button("Delete my account").click()
    inspect_dialog(member, "Delete your account?")

    # An answer that the page cannot read leaves a move unsent, and unlike a failure is not logged by Chromium.
    member.page.route("**/sync/", lambda route: route.fulfill(body=""))
    member.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    visit(member, "/accounts/logout/")
    submit(member, "Sign out")
    inspect_dialog(member, "Some of your play is not in your account yet")


def test_a_lost_password_is_reset_by_email(guest, fern, mailoutbox):
    EmailAddress.objects.create(user=fern, email="fern@example.com", verified=True).set_as_primary()
    guest.page.goto("/accounts/password/reset/")
    guest.page.get_by_label("Email").fill(fern.email)
    with guest.page.expect_navigation():
        guest.press("Enter")
    visit(guest, re.search(r"/accounts/password/reset/key/\S+", mailoutbox[0].body)[0])
    for field in guest.page.get_by_label("New password").all():
        field.fill("fronds unfurl slowly")
    guest.button("Set the password").click()
    expect(guest.page.get_by_role("heading", name="Hello, fern")).to_be_visible()


def test_the_page_that_a_confirmation_email_opens(member, fern):
    address = EmailAddress.objects.create(user=fern, email="fern@example.com")
    visit(member, f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/")
    expect(member.page.get_by_text("Is fern@example.com the address for fern?")).to_be_visible()
    member.button("Confirm this address").click()
    expect(member.page.get_by_role("alert")).to_contain_text("confirmed fern@example.com")


def test_the_pages_that_show_a_long_unconfirmed_address(member, guest, fern):
    address = EmailAddress.objects.create(user=fern, email=f"{'fern' * 15}@example.com")
    visit(member, "/accounts/", "/accounts/email/")
    member.button("Send the link again").click()
    expect(member.page.get_by_role("alert")).to_contain_text("We have sent a link")
    inspect(member)
    visit(guest, f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/")
    expect(guest.page.get_by_role("heading", name="Sign in to confirm this address")).to_be_visible()
