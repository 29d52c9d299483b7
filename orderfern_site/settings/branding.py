"""The operator's own name, contact address and folder. docs/branding.md describes them."""

import os
import re
import unicodedata
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator

from orderfern_site.settings.environment import ASSETS_DIR, refuse, text

LONGEST_SITE_NAME = 40


def _site_name() -> str:
    name = unicodedata.normalize("NFC", text("ORDERFERN_SITE_NAME").strip()) or "Orderfern"
    # It goes into mail headers, which take no line break and nothing that cannot be encoded.
    if len(name) > LONGEST_SITE_NAME or any(unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") for each in name):
        refuse(f"ORDERFERN_SITE_NAME must be one line of text, of up to {LONGEST_SITE_NAME} characters.")
    return name


def _contact_email() -> str:
    if address := text("ORDERFERN_CONTACT_EMAIL").strip():
        try:
            EmailValidator(message="")(address)
        except ValidationError:
            refuse("ORDERFERN_CONTACT_EMAIL must be an email address alone, such as puzzles@example.com.")
    return address


def _folder() -> Path | None:
    if not text("ORDERFERN_BRANDING_DIR"):
        return None
    folder = Path(text("ORDERFERN_BRANDING_DIR")).resolve()
    if not os.access(folder, os.R_OK | os.X_OK) or not folder.is_dir():
        refuse(f"ORDERFERN_BRANDING_DIR must name a folder that the site can read, and {folder} is not one.")
    if not any((folder / name).exists() for name in ("static", "templates", "booklet.ttf")):
        refuse(f"ORDERFERN_BRANDING_DIR must name a folder that holds static/ or templates/, and {folder} does not.")
    return folder


SITE_NAME = _site_name()
CONTACT_EMAIL = _contact_email()
BRANDING_DIR = _folder()


def asset_folders(name: str) -> list[Path]:
    """The operator's comes first, so that a file in it replaces ours."""
    return [root / name for root in (BRANDING_DIR, ASSETS_DIR) if root and (root / name).is_dir()]


def read_asset(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        refuse(f"Cannot read {path}: {error.strerror}.")


def _own(name: str) -> Path | None:
    return BRANDING_DIR / name if BRANDING_DIR and (BRANDING_DIR / name).is_file() else None


def _colours(theme: str, **defaults: str) -> dict[str, str]:
    """For the places that no style sheet reaches: emails, the browser's bars and the installed app."""
    path = _own(f"static/{theme}.css")
    css = re.sub(r"/\*.*?\*/", "", read_asset(path).decode(errors="replace"), flags=re.DOTALL) if path else ""
    # One puzzle's own colours are not the site's.
    css = re.sub(r"\[data-accent[^}]*}", "", css)
    chosen = dict(re.findall(r"--([\w-]+)\s*:\s*(#[0-9a-fA-F]{3,8})\b", css))
    return {name: chosen.get(name, default) for name, default in defaults.items()}


SITE_LOGO = next((name for name in ("logo.svg", "logo.png") if _own(f"static/{name}")), "")
SITE_THEMES = {theme: f"{theme}.css" for theme in ("light", "dark") if _own(f"static/{theme}.css")}
SITE_COLOURS = {
    "light": _colours(
        "light", paper="#f7f5ef", card="#ffffff", ink="#1d2521", soft="#535d57", rule="#e2dfd5", fern="#1f6b48"
    ),
    "dark": _colours("dark", paper="#131815"),
}
BOOKLET_FONT = _own("booklet.ttf")
