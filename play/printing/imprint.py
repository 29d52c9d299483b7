"""The site's name at the foot of a booklet's pages, in a font that has its letters."""

import logging
from dataclasses import dataclass

from django.conf import settings
from fpdf import FPDF
from fpdf.fonts import TTFFont

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Imprint:
    text: str
    font: str = "Times"


def choose_imprint(pdf: FPDF, host: str) -> Imprint:
    """A PDF's standard fonts have only Western European letters. Without the name's, the host name stands in."""
    name = settings.SITE_NAME
    if set(map(ord, name)) <= _add_own_font(pdf):
        return Imprint(name, font="own")
    try:
        name.encode(pdf.core_fonts_encoding)
    except UnicodeEncodeError:
        return Imprint(host)
    return Imprint(name)


def _add_own_font(pdf: FPDF) -> set[int]:
    """Returns the characters that the operator's font has."""
    if not settings.BOOKLET_FONT:
        return set()
    try:
        pdf.add_font("own", "B", settings.BOOKLET_FONT)
    except Exception as error:  # A damaged font fails in many ways, and none is a reason to refuse the booklet.
        logger.warning("Cannot use the font %s: %r", settings.BOOKLET_FONT, error)
        return set()
    font = pdf.fonts["ownB"]
    return set(font.cmap) if isinstance(font, TTFFont) else set()
