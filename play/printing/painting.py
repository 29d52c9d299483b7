"""Puts pictures and QR codes on a PDF page as vectors, in black on white."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from fpdf import FPDF

from play.printing.layout import Area
from puzzles.kinds.drawing import Box, Colour, Label, Line, Picture

BLACK, WHITE = 0, 255
GREYS = {"paper": WHITE, "card": WHITE, "tint": WHITE, "given": 230, "lit": 230, "grid": 140}
"""Every other colour of the palette prints black."""
DIGIT_HEIGHT = 0.7
"""Of Helvetica, as a share of its size."""
OVERLAP = 1.04
"""Rows of a QR code that only touched would show hairlines between them."""


def paint_picture(pdf: FPDF, picture: Picture, area: Area) -> None:
    pen = _Pen(pdf, area, area.width / picture.width)
    with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
        for shape in picture.shapes:
            match shape:
                case Box():
                    pen.box(shape)
                case Line():
                    pen.line(shape)
                case Label():
                    pen.label(shape)


def paint_qr(pdf: FPDF, link: str, matrix: Sequence[bytearray], area: Area) -> None:
    """It can be clicked as well as scanned. The white border that a scanner needs is the caller's to leave."""
    dot = area.width / len(matrix)
    pdf.set_fill_color(BLACK)
    for row, dots in enumerate(matrix):
        x = area.x
        for dark, run in groupby(dots):
            width = dot * len(list(run))
            if dark:
                pdf.rect(x, area.y + row * dot, width, dot * OVERLAP, style="F")
            x += width
    pdf.link(area.x, area.y, area.width, area.height, link, alt_text="Play this puzzle")


@dataclass(frozen=True)
class _Pen:
    pdf: FPDF
    area: Area
    scale: float

    def box(self, box: Box) -> None:
        if box.fill:
            self.pdf.set_fill_color(GREYS.get(box.fill, BLACK))
        if box.stroke:
            self._stroke(box.stroke, box.thickness, box.dashed)
        style = ("D" if box.stroke else "") + ("F" if box.fill else "")
        frame = (*self._at(box.x, box.y), box.width * self.scale, box.height * self.scale)
        if 2 * box.radius >= min(box.width, box.height):
            self.pdf.ellipse(*frame, style=style)
        else:
            self.pdf.rect(*frame, style=style, round_corners=bool(box.radius), corner_radius=box.radius * self.scale)

    def line(self, line: Line) -> None:
        self._stroke(line.stroke, line.thickness, line.dashed)
        self.pdf.polyline([self._at(x, y) for x, y in line.points])

    def label(self, label: Label) -> None:
        size = label.size * self.scale
        self.pdf.set_font("Helvetica", "B" if label.bold else "", size * self.pdf.k)
        self.pdf.set_text_color(GREYS.get(label.fill, BLACK))
        x, y = self._at(label.x, label.y)
        self.pdf.text(x - self.pdf.get_string_width(label.text) / 2, y + size * DIGIT_HEIGHT / 2, label.text)

    def _stroke(self, colour: Colour, thickness: float, dashed: bool) -> None:
        dash = 8 * self.scale if dashed else 0
        self.pdf.set_draw_color(GREYS.get(colour, BLACK))
        self.pdf.set_line_width(thickness * self.scale)
        self.pdf.set_dash_pattern(dash, dash)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self.area.x + x * self.scale, self.area.y + y * self.scale
