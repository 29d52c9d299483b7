"""Which letters a booklet can print, and in which fonts."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.conf import settings

SERIF = Path(__file__).with_name("fonts") / "NotoSerif-Bold.ttf"
SYMBOLS = SERIF.with_name("DejaVuSans-Bold.ttf")

REPLACEMENT = "\N{REPLACEMENT CHARACTER}"
VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f]")
PRIVATE_USE = "Co"
RIGHT_TO_LEFT = ("R", "AL", "AN")
JOINED_SCRIPTS = ("MONGOLIAN", "PHAGS-PA", "HANGUL CHOSEONG", "HANGUL JUNGSEONG", "HANGUL JONGSEONG")

logger = logging.getLogger(__name__)


def tidy(text: str) -> str:
    """One line, with each accent joined to its letter, and without characters that have no shape."""
    text = re.sub("[\ud800-\udfff]", REPLACEMENT, VARIATION_SELECTOR.sub("", text))
    shown = (each for each in text if each.isspace() or unicodedata.category(each) not in ("Cc", "Cf"))
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).split())


def unprintable(text: str) -> list[str]:
    """The letters of a tidy text that would not print rightly, each with its marks, and each only once."""
    return [letter for letter in dict.fromkeys(_letters(text)) if not all(map(font_for, letter))]


def font_for(character: str) -> Path | None:
    if character.isascii():
        return SERIF
    if _needs_shaping(character) or character == REPLACEMENT or unicodedata.category(character) == PRIVATE_USE:
        return None
    return next((font for font in (SERIF, SYMBOLS, settings.BOOKLET_FONT) if font and has(font, character)), None)


def has(font: Path, text: str) -> bool:
    return font.is_file() and set(map(ord, text)) <= _characters(font, font.stat().st_size)


def _letters(text: str) -> Iterator[str]:
    starts = [index for index, each in enumerate(text) if index == 0 or not _is_mark(each)]
    return (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _needs_shaping(character: str) -> bool:
    """Letters are set one after another from the left, so no font can make these right."""
    return (
        _is_mark(character)
        or unicodedata.bidirectional(character) in RIGHT_TO_LEFT
        or unicodedata.name(character, "").startswith(JOINED_SCRIPTS)
    )


@cache
def _characters(font: Path, size: int) -> frozenset[int]:
    """The file's size is given so that a font is read again when an operator replaces it."""
    # fpdf2 brings NumPy and Pillow with it, which a process that never prints can do without.
    from fpdf import FPDF
    from fpdf.fonts import TTFFont

    pdf = FPDF()
    try:
        pdf.add_font("tried", "", font)
    except Exception as error:  # A damaged font fails in many ways, and none is a reason to refuse the booklet.
        logger.warning("Cannot use the font %s: %r", font, error)
        return frozenset()
    added = pdf.fonts["tried"]
    assert isinstance(added, TTFFont)
    added.close()
    return frozenset(added.cmap)
