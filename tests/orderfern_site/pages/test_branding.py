"""The operator's name and the switch for sign-up. tests/browser/test_branding.py runs a site with their folder."""

import re
from email import message_from_bytes, policy
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.core import mail
from django.template.loader import render_to_string

from accounts.models import User
from puzzles.starter import load_starter_banks
from tests.accounts.conftest import member
from tests.accounts.documents import PASSWORD
from tests.accounts.signing_in import steps
from tests.cases import CASES

__all__ = ["member"]

NAME = 'Zoë\'s <b>"Grids"</b> & Co'
BOARD = CASES["futoshiki"].path


@pytest.fixture
def listed(client, db):
    load_starter_banks(per_bank=1)
    return [each.text for each in ElementTree.fromstring(client.get("/sitemap.xml").text).findall(".//{*}loc")]


def test_every_page_bears_the_name_as_text(client, settings, listed):
    settings.SITE_NAME = NAME
    others = [BOARD, "/stats/", "/offline/", "/accounts/login/", "/accounts/signup/", "/nowhere/"]
    pages = {path: client.get(path).text for path in [*listed, *others]} | {"500": render_to_string("500.html")}
    for path, page in pages.items():
        assert unescape(re.search("<title>(.*?)</title>", page)[1]).endswith(f" · {NAME}"), path
        assert NAME not in page, path
        assert "Orderfern" not in page, path
    assert client.get("/app/manifest.json").json()["name"] == NAME


def test_every_email_bears_the_name(member, settings):
    settings.SITE_NAME = NAME
    steps.give_confirmed_address(member.user)
    steps.ask_for_reset("nobody@example.com")
    steps.ask_for_reset("fern@example.com")
    steps.change_address(member.client, "new@example.com")
    member.client.post(steps.link_sent_to("new@example.com"))
    steps.change_password(member.client)
    assert len(mail.outbox) == 6
    for message in mail.outbox:
        sent = message_from_bytes(message.message().as_bytes(), policy=policy.default)
        text, html = (sent.get_body(kind).get_content() for kind in ("plain", "html"))
        assert (NAME in sent["Subject"], NAME in text, NAME in html, NAME in unescape(html)) == (
            True,
            True,
            False,
            True,
        )
        assert "Orderfern" not in sent["Subject"] + text + html


def test_no_script_or_email_names_the_software(settings):
    root = Path(settings.ASSETS_DIR)
    files = [*root.glob("static/**/*.js"), *root.glob("templates/account*/**/*.*")]
    assert [file.name for file in files if "Orderfern" in file.read_text()] == []


def test_the_contact_address_is_shown_only_if_there_is_one(client, db, settings):
    settings.SIGN_UP_CLOSED, settings.SENDS_MAIL = True, False
    paths = ["/about/", "/privacy/", "/accounts/signup/", "/accounts/password/reset/", "/accounts/inactive/"]
    assert not any("mailto:" in client.get(f"{path}?before").text for path in paths)
    settings.CONTACT_EMAIL = "q&a?@example.com"
    link = '<a href="mailto:q%26a%3F@example.com">q&amp;a?@example.com</a>'
    assert all(link in client.get(path).text for path in paths)


@pytest.mark.parametrize("closed", [False, True])
def test_an_account_is_offered_only_while_one_can_be_made(client, settings, listed, closed):
    settings.SIGN_UP_CLOSED = closed
    paths = [*listed, BOARD, "/stats/", "/accounts/login/", "/accounts/password/reset/"]
    offers = {path for path in paths if "/accounts/signup/" in client.get(path).text}
    assert not offers if closed else {BOARD, "/stats/", "/accounts/login/"} <= offers
    assert ("Sign-up is closed" in steps.sign_up(client).text, User.objects.exists()) == (closed, not closed)


def test_members_still_sign_in_when_sign_up_is_closed(member, settings):
    settings.SIGN_UP_CLOSED = True
    assert "Hello, fern" in steps.sign_in(PASSWORD).text


def test_the_sitemap_lists_pages_that_open_for_anyone_and_name_their_puzzles(client, listed):
    assert len(set(listed)) == len(listed)
    paths = ("", "play/", "privacy/", "four-winds/", "four-winds/first-puzzle/", "daily/futoshiki/")
    assert {f"http://testserver/{path}" for path in paths} < set(listed)
    for address in listed:
        reply = client.get(address)
        assert (reply.status_code, list(reply.cookies), "noindex" in reply.text) == (200, [], False), address
        head = re.search('<title>.*name="description" content="[^"]+"', reply.text, re.DOTALL)[0]
        assert re.search("Futoshiki|Four Winds|4×4", head) or address.endswith(("/privacy/", "/enter/")), address


def test_robots_are_sent_to_the_public_address(db, client, settings):
    assert client.get("/robots.txt").text.endswith("\nSitemap: http://testserver/sitemap.xml\n")
    settings.PUBLIC_URL = "https://puzzles.example.com:8443"
    robots = client.get("/robots.txt")
    assert robots["Content-Type"] == "text/plain; charset=utf-8"
    assert robots.text.startswith("User-agent: *\nDisallow: /accounts/\n")
    assert robots.text.endswith("\nSitemap: https://puzzles.example.com:8443/sitemap.xml\n")
    assert "<loc>https://puzzles.example.com:8443/about/</loc>" in client.get("/sitemap.xml").text
