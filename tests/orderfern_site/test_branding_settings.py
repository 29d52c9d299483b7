from email import message_from_bytes, policy

import pytest
from django.core.mail import EmailMessage

from tests.orderfern_site.test_settings import read

__all__ = ["read"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ORDERFERN_SITE_NAME", "Grids\nBcc: someone@example.com"),
        ("ORDERFERN_SITE_NAME", "x" * 41),
        ("ORDERFERN_SITE_NAME", "Caf\udce9"),
        ("ORDERFERN_CONTACT_EMAIL", "Ann <ann@example.com>"),
        ("ORDERFERN_BRANDING_DIR", "no-such-folder"),
        ("ORDERFERN_BRANDING_DIR", "scripts"),
        ("ORDERFERN_SIGN_UP_CLOSED", "closed"),
    ],
)
def test_a_bad_value_is_refused_by_name(read, name, value):
    with pytest.raises(SystemExit, match=f"^{name} must "):
        read(**{name: value})


@pytest.mark.parametrize("name", ['Smith, Jones & "Co" <x>', "Łamigłówki", "数独" * 5])
def test_the_name_is_the_senders(read, name):
    message = EmailMessage(from_email=read(ORDERFERN_SITE_NAME=name)["DEFAULT_FROM_EMAIL"]).message()
    [sender] = message_from_bytes(message.as_bytes(), policy=policy.default)["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (name, "orderfern@localhost")


def test_whatever_changes_a_page_changes_the_static_version(read, tmp_path):
    chosen = {
        "ORDERFERN_SITE_NAME": "Grids",
        "ORDERFERN_CONTACT_EMAIL": "a@example.com",
        "ORDERFERN_SIGN_UP_CLOSED": "1",
    }
    versions = [read()["STATIC_VERSION"], *(read(**{name: value})["STATIC_VERSION"] for name, value in chosen.items())]
    for name, text in [("static/light.css", "a"), ("static/light.css", "b"), ("templates/v1.0/club.html", "a")]:
        file = tmp_path / "ours" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        versions.append(read(ORDERFERN_BRANDING_DIR=str(tmp_path / "ours"))["STATIC_VERSION"])
    assert len(set(versions)) == 7
    assert read(ORDERFERN_BRANDING_DIR=str(tmp_path / "ours"))["STATIC_VERSION"] == versions[-1]


def test_emails_and_the_app_take_the_colours_that_are_written_in_hex(read, tmp_path):
    (tmp_path / "static").mkdir()
    css = ':root { --fern:#63a; /* --fern: #000; */ --paper: var(--card) } [data-accent="4x4"] { --fern: #111 }'
    (tmp_path / "static/light.css").write_text(css)
    colours = read(ORDERFERN_BRANDING_DIR=str(tmp_path))["SITE_COLOURS"]
    assert (colours["light"]["fern"], colours["light"]["paper"]) == ("#63a", "#f7f5ef")
