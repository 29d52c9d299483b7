"""Sets text on a PDF page, as large as its room allows."""

from dataclasses import dataclass
from pathlib import Path

from fpdf import FPDF

from play.printing.layout import Area
from play.printing.letters import SERIF, font_for

LEADING = 1.25
SHRINKING = 0.94


@dataclass(frozen=True)
class Text:
    """Words that have been fitted to a width. The size is in points, and the rest in millimetres."""

    words: str
    font: Path | None
    size: float
    width: float
    height: float


class Typesetter:
    def __init__(self, pdf: FPDF) -> None:
        self.pdf = pdf
        self._families: dict[Path, str] = {}

    def plain(self, words: str, size: float, width: float) -> Text:
        """The site's own sentences, in a standard font."""
        return self._measure(words, None, size, width)

    def heading(self, words: str, size: float, width: float, height: float, font: Path = SERIF) -> Text:
        """Any printable words. They wrap, and shrink if that is not enough."""
        while (text := self._measure(words, font, size, width)).height > height:
            size *= SHRINKING
        return text

    def write(self, text: Text, x: float, y: float, align: str = "L") -> Area:
        self._choose(text.words, text.font, text.size)
        self.pdf.set_xy(x, y)
        self.pdf.multi_cell(text.width, self.pdf.font_size * LEADING, text.words, align=align)
        return Area(x, y, text.width, text.height)

    def _measure(self, words: str, font: Path | None, size: float, width: float) -> Text:
        self._choose(words, font, size)
        height = self.pdf.multi_cell(
            width, self.pdf.font_size * LEADING, words, align="L", dry_run=True, output="HEIGHT"
        )
        assert isinstance(height, float)
        return Text(words, font, size, width, height)

    def _choose(self, words: str, font: Path | None, size: float) -> None:
        if font is None:
            self.pdf.set_fallback_fonts([])
            self.pdf.set_font("Helvetica", "", size)
            return
        needed = dict.fromkeys(filter(None, map(font_for, words))) if font == SERIF else {}
        self.pdf.set_fallback_fonts([self._family(each) for each in needed])
        self.pdf.set_font(self._family(font), "", size)

    def _family(self, font: Path) -> str:
        """A font is read only when a text needs it."""
        if font not in self._families:
            self._families[font] = f"font{len(self._families)}"
            self.pdf.add_font(self._families[font], "", font)
        return self._families[font]
