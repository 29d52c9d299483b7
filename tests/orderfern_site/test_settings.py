import os
import runpy
import subprocess
import sys

import pytest
from django.core.management import CommandError

from benchmarks.installation import new_installation
from orderfern_site.serving.address import Address
from orderfern_site.serving.parts import web_server
from tests.accounts.signing_in.steps import give_confirmed_address
from tests.processes import ORDERFERN
from tests.servers import free_port

KEY = "0123456789abcdef" * 4
PRODUCTION = {"ORDERFERN_URL": "https://puzzles.example.com", "SECRET_KEY": KEY}
SECURE = {"HTTP_HOST": "puzzles.example.com", "HTTP_X_FORWARDED_PROTO": "https"}


@pytest.fixture
def read(monkeypatch, tmp_path):
    """The settings that these variables give."""

    def read(**variables):
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", new_installation(tmp_path) | variables)
            for name in [name for name in sys.modules if name.startswith("orderfern_site.settings.")]:
                patch.delitem(sys.modules, name)
                patch.delattr(name)
            return runpy.run_module("orderfern_site.settings.__init__")

    return read


@pytest.fixture
def in_public(read, settings, db):
    def apply(**variables):
        for name, value in read(**PRODUCTION | variables).items():
            if name.startswith(("SECURE_", "CSRF_", "SESSION_", "ALLOWED_HOSTS", "PUBLIC_URL", "SENDS_MAIL")):
                setattr(settings, name, value)

    return apply


def orderfern(folder, *arguments, **variables):
    environment = new_installation(folder) | variables
    return subprocess.run([*ORDERFERN, *arguments], env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ORDERFERN_URL", "puzzles.example.com"),
        ("ORDERFERN_URL", "https://"),
        ("ORDERFERN_URL", "https://*.example.com"),
        ("ORDERFERN_URL", "https://example.com/puzzles"),
        ("ORDERFERN_URL", "https://name:hunter2@example.com"),
        ("ORDERFERN_URL", "https://example.com:port"),
        ("ORDERFERN_URL", "https://[::1"),
        ("SECRET_KEY", ""),
        ("SECRET_KEY", "hunter2"),
        ("SECRET_KEY", "a" * 64),
        ("ORDERFERN_DEBUG", "1"),
        ("ORDERFERN_DEBUG", "maybe"),
        ("DATABASE_URL", "mysql://name:hunter2@localhost/orderfern"),
        ("DATABASE_URL", "postgres://name:hunter2@localhost"),
        ("DATABASE_URL", "postgres://name:hunter2#3@localhost/orderfern"),
        ("DATABASE_URL", "postgres://name:hunter2/3@localhost/orderfern"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost/cache"),
        ("EMAIL_URL", "mail.example.com"),
        ("EMAIL_URL", "smtp://name:hunter2@mail.example.com"),
        ("EMAIL_URL", "consolemail://"),
        ("ORDERFERN_PROXY_COUNT", "one"),
        ("ORDERFERN_PROXY_COUNT", "-1"),
        ("ORDERFERN_JOB_RESEND_SECONDS", "nan"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_value(read, name, value):
    with pytest.raises(SystemExit, match=name) as stop:
        read(**PRODUCTION | {name: value})
    assert "\n" not in stop.value.code
    assert "hunter2" not in stop.value.code


@pytest.mark.parametrize(
    ("url", "origin", "host", "proxies"),
    [
        ("https://Puzzles.Example.com:443/", "https://puzzles.example.com", "puzzles.example.com", 1),
        ("https://example.com:8443", "https://example.com:8443", "example.com", 1),
        ("http://[::1]:8000", "http://[::1]:8000", "[::1]", 0),
    ],
)
def test_the_address_implies_the_host_the_origin_and_the_proxy(read, url, origin, host, proxies):
    found = read(**PRODUCTION | {"ORDERFERN_URL": url})
    assert (found["CSRF_TRUSTED_ORIGINS"], found["ALLOWED_HOSTS"]) == ([origin], [host])
    assert found["ALLAUTH_TRUSTED_PROXY_COUNT"] == proxies
    assert found.get("SESSION_COOKIE_SECURE", False) == bool(proxies)


def test_with_no_settings_the_site_is_local_and_prints_its_mail(read):
    found = read(ORDERFERN_URL="", ORDERFERN_PROXY_COUNT="", EMAIL_URL="")
    assert "localhost" in found["ALLOWED_HOSTS"]
    assert "SECURE_PROXY_SSL_HEADER" not in found
    assert found["EMAIL_BACKEND"] == "django.core.mail.backends.console.EmailBackend"


@pytest.mark.parametrize(
    ("host", "ip", "prints"),
    [
        ("127.0.0.2", "127.0.0.2", True),
        ("::1", "::1", True),
        ("localhost", "127.0.0.1", True),
        ("0.0.0.0", "0.0.0.0", False),
        ("::", "::", False),
        ("192.0.2.1", "192.0.2.1", False),
        ("puzzles.example.com", "127.0.1.1", False),
    ],
)
@pytest.mark.parametrize("allowed", ["", "localhost"])
def test_mail_is_printed_only_while_serve_listens_on_loopback(read, settings, monkeypatch, host, ip, prints, allowed):
    settings.ALLOWED_HOSTS = ["localhost"]
    monkeypatch.setenv("ALLOWED_HOSTS", allowed)
    variables = web_server(Address(host, ip, 80)).environment
    found = read(**variables)
    assert (found["SENDS_MAIL"], "console" in found["EMAIL_BACKEND"]) == (prints, prints)
    a_stranger_names_the_host = "*" in variables["ALLOWED_HOSTS"]
    assert a_stranger_names_the_host == (host in ("0.0.0.0", "::") and not allowed)
    assert read(**variables, EMAIL_URL="smtp://localhost:25")["SENDS_MAIL"] != a_stranger_names_the_host


@pytest.mark.parametrize("variables", [{"ALLOWED_HOSTS": "localhost,example.com"}, {"ORDERFERN_PROXY_COUNT": "1"}])
def test_mail_is_not_printed_behind_a_proxy(read, variables):
    found = read(**variables)
    assert (found["SENDS_MAIL"], "console" in found["EMAIL_BACKEND"]) == (False, False)


def test_serve_refuses_to_print_mail_beyond_loopback(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "consolemail://")
    with pytest.raises(CommandError, match="EMAIL_URL cannot send reset links to the log"):
        web_server(Address("0.0.0.0", "0.0.0.0", 80))


def test_values_are_taken_as_written(read):
    found = read(SECRET_KEY="$HOME", DATABASE_URL="postgres://me:a%23b@db/orderfern?connect_timeout=9")
    database = found["DATABASES"]["default"]
    assert (found["SECRET_KEY"], database["PASSWORD"], database["OPTIONS"]["connect_timeout"]) == ("$HOME", "a#b", 9)


def test_in_public_only_https_and_the_public_host_are_served(in_public, client):
    in_public()
    assert client.get("/csrf/", HTTP_HOST="puzzles.example.com")["Location"] == "https://puzzles.example.com/csrf/"
    assert client.get("/csrf/", **SECURE | {"HTTP_HOST": "other.example.com"}).status_code == 400
    reply = client.get("/csrf/", **SECURE)
    assert reply.cookies["csrftoken"]["secure"]
    assert reply["Strict-Transport-Security"] == "max-age=31536000"


def test_a_reset_link_starts_with_the_public_address(in_public, client, django_user_model, mailoutbox):
    in_public(EMAIL_URL="smtp://localhost:25")
    give_confirmed_address(django_user_model.objects.create_user("fern"))
    elsewhere = SECURE | {"HTTP_HOST": "puzzles.example.com:81"}
    client.post("/accounts/password/reset/", {"email": "fern@example.com"}, **elsewhere)
    assert "https://puzzles.example.com/accounts/password/reset/key/" in mailoutbox[0].body


def test_in_public_without_a_mail_server_a_reset_is_refused_in_words(in_public, client, django_user_model, mailoutbox):
    in_public()
    give_confirmed_address(django_user_model.objects.create_user("moss"), "moss@example.com")
    reply = client.post("/accounts/password/reset/", {"email": "moss@example.com"}, follow=True, **SECURE)
    assert "This site does not send email" in reply.text
    assert not mailoutbox


@pytest.mark.processes
def test_the_deployment_check_is_clean(tmp_path):
    done = orderfern(tmp_path, "check", "--deploy", "--fail-level=WARNING", **PRODUCTION)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.processes
@pytest.mark.parametrize("name", ["ORDERFERN_URL", "WEB_CONCURRENCY", "DATABASE_URL"])
def test_serve_stops_with_one_line(tmp_path, name):
    nobody_there = f"postgres://name:hunter2@127.0.0.1:{free_port()}/orderfern"
    done = orderfern(tmp_path, "serve", "--port=0", **{name: nobody_there})
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert name in line
    assert "hunter2" not in line


@pytest.mark.processes
def test_generating_in_production_needs_no_server_and_leaves_no_file(tmp_path):
    nobody = f"127.0.0.1:{free_port()}"
    away = {"DATABASE_URL": f"postgres://{nobody}/orderfern", "REDIS_URL": f"redis://{nobody}"}
    done = orderfern(tmp_path / "new", "generate", "four-winds", "1", **PRODUCTION, **away)
    assert (done.returncode, len(done.stdout.split())) == (0, 1)
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("SIGNUP_CLOSED", "SIGN_UP_CLOSED"), ("SITENAME", "SITE_NAME"), ("ROOM_OFF", "ROOMS_OFF"), ("url", "URL")],
)
def test_a_misspelt_name_is_refused_with_the_right_one(read, typed, meant):
    with pytest.raises(SystemExit, match=f"ORDERFERN_{typed} is not a setting. Did you mean ORDERFERN_{meant}"):
        read(**{f"ORDERFERN_{typed}": "1"})


def test_the_names_that_kubernetes_sets_pass(read):
    assert read(ORDERFERN_PORT="tcp://10.0.0.1:80", ORDERFERN_SERVICE_HOST="10.0.0.1", ORDERFERN_DB_PORT="5432")
