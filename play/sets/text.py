"""What members type is shown to strangers, so it loses the characters that could hide or reorder text."""

import re
import unicodedata

# Controls but for white space, lone surrogates, marks of direction, and spaces of no width. Joiners stay, since some
# scripts and emoji need them.
UNWANTED = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufffe\uffff]"
)
JOINERS = "\u200c\u200d"


def tidy_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", UNWANTED.sub("", text)).split()).strip(f" {JOINERS}")


def tidy_paragraphs(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy_line, text.splitlines()))).strip()
