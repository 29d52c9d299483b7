"""A booklet as a PDF: its puzzles, and then their solutions."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse
from fpdf import FPDF

from play.printing.booklet import Booklet
from play.printing.imprint import choose_imprint
from play.printing.layout import GRIDS, MARGIN, PAPERS, SOLUTIONS_GRID, Area, fit, page_counts, place_puzzle, places
from play.printing.painting import paint_picture, paint_qr
from puzzles.kinds.terms import Puzzle

NUMBER_HEIGHT = 5


def write_pdf(booklet: Booklet, rules: str, site: str) -> bytes:
    """`site` is the address that each puzzle's link starts with."""
    kind, pages = booklet.kind, _Pages(booklet, host=urlsplit(site).hostname or "")
    for number, puzzle, place in pages.section("Puzzles", booklet.title, rules, GRIDS[booklet.per_page]):
        picture = kind.picture(puzzle)
        placing = place_puzzle(picture, place)
        paint_picture(pages.pdf, picture, placing.board)
        pages.caption(number, placing.caption)
        paint_qr(pages.pdf, site + reverse("puzzle", args=[kind.encode(puzzle)]), placing.qr)
    for number, puzzle, place in pages.section("Solutions", "Solutions", booklet.title, SOLUTIONS_GRID):
        picture = kind.picture(puzzle, kind.prove(puzzle).solutions[0])
        board = fit(picture, replace(place, y=place.y + NUMBER_HEIGHT, height=place.height - NUMBER_HEIGHT))
        pages.number(number, replace(board, y=board.y - NUMBER_HEIGHT), size=11)
        paint_picture(pages.pdf, picture, board)
    return bytes(pages.pdf.output())


class _Pages:
    def __init__(self, booklet: Booklet, host: str) -> None:
        self.booklet = booklet
        self.last = sum(page_counts(len(booklet.puzzles), booklet.per_page).values())
        self.pdf = FPDF(format=PAPERS[booklet.paper])
        self.pdf.core_fonts_encoding = "windows-1252"
        self.pdf.c_margin = 0
        # Or "{nb}" in the site's name would become the number of pages.
        self.pdf.alias_nb_pages("")
        self.pdf.set_margin(MARGIN)
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(booklet.title)
        self.pdf.set_author(settings.SITE_NAME)
        self.pdf.set_lang("en-GB")
        self.imprint = choose_imprint(self.pdf, host)

    def section(self, name: str, title: str, words: str, grid: tuple[int, int]) -> Iterator[tuple[int, Puzzle, Area]]:
        """Each puzzle's number and place, turning the pages as they fill."""
        on_a_page = places(self.booklet.paper, grid)
        for index, puzzle in enumerate(self.booklet.puzzles):
            if index % len(on_a_page) == 0:
                self._turn(title, words)
            if index == 0:
                self.pdf.start_section(name)
            yield index + 1, puzzle, on_a_page[index % len(on_a_page)]

    def number(self, number: int, area: Area, size: float) -> None:
        self.pdf.set_font("Times", "B", size)
        self._write(f"No. {number}", area)

    def caption(self, number: int, area: Area) -> None:
        self.number(number, area, size=15)
        self.pdf.set_font("Helvetica", "", 8)
        self._write("Stuck? Scan the code to play it with hints.", replace(area, y=area.y + 7))

    def _turn(self, title: str, words: str) -> None:
        self.pdf.add_page()
        head = Area(MARGIN, 13, self.pdf.epw, 0)
        foot = replace(head, y=self.pdf.h - MARGIN)
        self.pdf.set_font("Times", "B", 20)
        self._write(title, head)
        self.pdf.set_font("Helvetica", "", 9)
        self._write(words, replace(head, y=head.y + 8.5))
        self._write(f"Page {self.pdf.page} of {self.last}", foot, align="R")
        self.pdf.set_font(self.imprint.font, "B", 11)
        self._write(self.imprint.text, foot)

    def _write(self, text: str, area: Area, align: str = "L") -> None:
        self.pdf.set_xy(area.x, area.y)
        self.pdf.multi_cell(area.width, self.pdf.font_size * 1.25, text, align=align)
