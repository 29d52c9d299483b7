"""Holds the privacy page to the code. When one of these fails, correct the page first."""

import re
from pathlib import Path

import pytest
from allauth.core.internal.ratelimit import parse_rates
from django.apps import apps
from django.contrib.sessions.models import Session

from accounts.models import User
from play.rooms import tokens
from puzzles.models import CountedAttempt, Report, Tally
from tests.accounts.signing_in import steps

DAY = 24 * 60 * 60


def test_the_page_names_each_cookie_that_is_set(client, db, settings):
    steps.sign_up(client, email="moss@example.com")
    ages = {name: cookie["max-age"] for name, cookie in client.cookies.items()}
    for_a_year = dict.fromkeys(["sessionid", "orderfern_owner", "orderfern_paired"], 365 * DAY)
    assert ages == {"csrftoken": 364 * DAY, "messages": 0, **for_a_year}
    scripts = "".join(file.read_text() for file in Path(settings.ASSETS_DIR).glob("static/js/**/*.js"))
    assert set(re.findall(r"\bsetCookie\((\w+),", scripts)) == {"name", "SIGNED_OUT_COOKIE", "OWNER_COOKIE"}
    named = re.findall(r"<dt><code>(\w+)</code>", client.get("/privacy/").text)
    assert set(named) == {*ages, "orderfern_signed_out", tokens.COOKIE}


def test_the_page_names_each_key_that_scripts_store_beside_the_saves(client, settings):
    scripts = "".join(file.read_text() for file in Path(settings.ASSETS_DIR).glob("static/js/**/*.js"))
    keys = set(re.findall(r'KEY = "(orderfern[-:][\w-]+)"', scripts))
    assert keys == set(re.findall(r"<dt><code>(orderfern[-:][\w-]+)</code>", client.get("/privacy/").text)) != set()


def test_these_are_the_tables_that_go_with_an_account():
    links = [field for field in User._meta.get_fields(include_hidden=True) if field.auto_created and field.is_relation]
    tables = {link.related_model._meta.label for link in links if link.on_delete.__name__ == "CASCADE"}
    assert tables == {
        *("play.Game", "play.Result", "play.SolveLog", "play.Ledger", "play.Stamp", "accounts.Preferences"),
        *("play.TrainingRecord", "play.PuzzleSet", "play.Room", "account.EmailAddress", "mfa.Authenticator"),
        *("accounts.User_groups", "accounts.User_user_permissions", "admin.LogEntry"),
    }


def test_totals_and_reports_name_no_player():
    links = [
        field.name for model in (Tally, CountedAttempt, Report) for field in model._meta.fields if field.is_relation
    ]
    assert links == ["puzzle", "puzzle", "closed_by"]
    fields = [field for model in apps.get_models() for field in model._meta.fields]
    assert not [field for field in fields if "IPAddress" in field.get_internal_type()]


def test_no_count_of_requests_lasts_over_an_hour(settings):
    rates = [*settings.ACCOUNT_RATE_LIMITS.values(), *settings.MFA_RATE_LIMITS.values()]
    assert max(rate.duration for each in rates for rate in parse_rates(each)) == 3600


def test_sign_up_links_to_the_page_and_signing_out_deletes_the_record(client, db):
    assert '<a href="/privacy/">privacy page</a>' in client.get("/accounts/signup/").text
    steps.sign_up(client)
    assert Session.objects.count() == 1
    client.post("/accounts/logout/")
    assert Session.objects.count() == 0


@pytest.mark.parametrize(
    ("backend", "words"),
    [
        ("dummy", "This site sends no email."),
        ("console", "emails are written to the log"),
        ("filebased", "emails are written to files"),
        ("smtp", "Emails pass through a mail server"),
    ],
)
def test_the_page_says_where_this_sites_mail_goes(client, settings, backend, words):
    settings.SENDS_MAIL = backend != "dummy"
    settings.EMAIL_BACKEND = f"django.core.mail.backends.{backend}.EmailBackend"
    assert words in client.get("/privacy/").text
