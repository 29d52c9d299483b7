"""A daily is shared by its date. Only this site's schedule knows which puzzle that is."""

import re
from contextlib import suppress
from datetime import date

from puzzles.banks.schedule import SERIES, daily_code

LINK = re.compile(rf"/daily/({'|'.join(SERIES)})/([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})\b")
# Most readers take one puzzle, and a second is enough for them to refuse the text.
MOST_LINKS = 2


def with_codes_for_dailies(text: str, most: int = MOST_LINKS) -> str:
    return LINK.sub(_with_code, text, count=most)


def _with_code(link: re.Match[str]) -> str:
    with suppress(ValueError):
        if code := daily_code(link[1], date.fromisoformat(link[2])):
            return f"/p/{code}"
    return link[0]
