"""Reads the operator's variables. A hint never repeats a value, which may hold a password."""

import math
import os
from collections.abc import Collection
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path
from typing import NoReturn, TypeVar
from urllib.parse import SplitResult, urlsplit

Number = TypeVar("Number", int, float)

OWN_NAMES = [
    f"ORDERFERN_{name}"
    for name in (
        *("URL", "DATA_DIR", "DEBUG", "PROXY_COUNT", "BEYOND_LOOPBACK", "JOB_RESEND_SECONDS"),
        *("SITE_NAME", "CONTACT_EMAIL", "BRANDING_DIR", "SIGN_UP_CLOSED", "SETS_OFF", "ROOMS_OFF"),
    )
]


def refuse(hint: str) -> NoReturn:
    """Django would bury ImproperlyConfigured in a traceback, or go on without settings."""
    raise SystemExit(hint)


def _refuse_misspelt_names() -> None:
    """A slip would leave sign-up open in silence. Other names pass, since Kubernetes sets some with this prefix."""
    for name in os.environ.keys() - OWN_NAMES:
        if text(name) and (meant := get_close_matches(name.upper(), OWN_NAMES, n=1, cutoff=0.92)):
            refuse(f"{name} is not a setting. Did you mean {meant[0]}?")


def text(name: str) -> str:
    return os.environ.get(name, "")


def switch(name: str) -> bool:
    value = text(name).lower()
    if value not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        refuse(f"{name} must be 1 or 0.")
    return value in ("1", "true", "yes", "on")


def number(name: str, default: Number, least: Number) -> Number:
    try:
        if least <= (value := type(default)(text(name) or default)) < math.inf:
            return value
    except ValueError:
        pass
    refuse(f"{name} must be a {'whole ' if isinstance(default, int) else ''}number, {least:g} or more.")


def url(name: str, schemes: Collection[str], example: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        parts = urlsplit(text(name))
        if parts.scheme in schemes and parts.port != 0 and not parts.fragment:
            return parts
    except ValueError:
        pass
    escaping = " Percent-encode any punctuation in the password." if "@" in text(name) else ""
    refuse(f"{name} must look like {example}.{escaping}")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return f".{host.lower()}".endswith(".localhost")


def _public_address() -> SplitResult | None:
    parts = url("ORDERFERN_URL", ["https", "http"], "https://puzzles.example.com")
    if not parts:
        return None
    if not parts.hostname or "@" in parts.netloc or parts.path.strip("/") or parts.query:
        refuse("ORDERFERN_URL must be a scheme and a host with no path, such as https://puzzles.example.com.")
    if not parts.netloc.isascii() or set(parts.netloc) & set(" *,_"):
        refuse("ORDERFERN_URL must name one host, in ASCII letters, digits, dots and hyphens.")
    # As a browser writes it in the Origin header.
    host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    return urlsplit(f"{parts.scheme}://{host}")


_refuse_misspelt_names()
_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a clone has them beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = Path(text("ORDERFERN_DATA_DIR") or "orderfern-data").resolve()
PUBLIC = _public_address()
"""Set in production, and only there."""
BEHIND_TLS = PUBLIC is not None and PUBLIC.scheme == "https"
