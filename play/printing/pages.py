"""A booklet as a PDF: its puzzles, and then their solutions."""

from collections.abc import Callable, Iterator
from math import prod
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from fpdf import FPDF

from play.printing import layout
from play.printing.booklet import Booklet, Problem, kinds_of
from play.printing.layout import GRIDS, HEADING, MARGIN, PAPERS, TOP, Area, Placing, place_puzzle
from play.printing.letters import SERIF, has, tidy, unprintable
from play.printing.painting import GREYS, paint_picture, paint_qr
from play.printing.typesetting import Text, Typesetter
from puzzles.kinds.terms import Entries

TITLE_HEIGHT = 14
"""Two lines of a long title, in smaller letters."""
TITLED_HEADING = 9.5
KIND_LINE = 4
FOOT_NOTE_WIDTH = 55


def write_pdf(booklet: Booklet, solutions: list[Entries], site: str) -> bytes:
    """`site` is the address that each puzzle's link starts with."""
    pages = _Pages(booklet, site)
    if booklet.has_puzzles:
        for problem, place in pages.section("Puzzles", GRIDS[booklet.per_page], pages.head_of_puzzles):
            pages.puzzle(problem, place)
    if booklet.has_solutions:
        for problem, place in pages.section("Solutions", layout.solutions_grid(booklet), pages.head_of_solutions):
            pages.solution(problem, solutions[problem.number - 1], place)
    return bytes(pages.pdf.output())


class _Pages:
    def __init__(self, booklet: Booklet, site: str) -> None:
        self.booklet, self.site = booklet, site
        self.last = sum(layout.page_counts(booklet, len(booklet.problems)).values())
        self.pdf = FPDF(format=PAPERS[booklet.paper])
        self.pdf.core_fonts_encoding = "windows-1252"
        self.pdf.c_margin = 0
        # Or "{nb}" in a title would become the number of pages.
        self.pdf.alias_nb_pages("")
        self.pdf.set_margin(MARGIN)
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(booklet.title if booklet.has_puzzles else f"Solutions: {booklet.title}")
        self.pdf.set_author(booklet.byline or settings.SITE_NAME)
        self.pdf.set_lang("en-GB")
        self.type = Typesetter(self.pdf)
        self.width = self.pdf.epw

    def section(
        self, name: str, grid: tuple[int, int], write_head: Callable[[list[Problem]], float]
    ) -> Iterator[tuple[Problem, Area]]:
        """Each puzzle's place, turning the pages as they fill. `write_head` returns where the head ends."""
        for first in range(0, len(self.booklet.problems), prod(grid)):
            on_page = self.booklet.problems[first : first + prod(grid)]
            self.pdf.add_page()
            if first == 0:
                self.pdf.start_section(name)
            places = layout.places(self.booklet.paper, grid, write_head(on_page) + 4)
            self._foot()
            yield from zip(on_page, places, strict=False)

    def head_of_puzzles(self, on_page: list[Problem]) -> float:
        booklet = self.booklet
        y = self._name_line() if booklet.has_name_line else TOP
        y = self._line(self.type.heading(booklet.title, 20, self.width, TITLE_HEIGHT), y)
        if booklet.byline:
            y = self._line(self.type.heading(booklet.byline, 10.5, self.width, 5), y)
        for kind in kinds_of(on_page):
            rules = render_to_string(f"kinds/{kind.slug}/booklet.txt").strip()
            # The rules name their kind, unless the title does and there is no other.
            named = rules if kind.name in booklet.title and not booklet.is_mixed else f"{kind.name}: {rules}"
            y = self._line(self.type.plain(named, 9, self.width), y + 1)
        return y

    def head_of_solutions(self, on_page: list[Problem]) -> float:
        y = self._line(self.type.heading("Solutions", 20, self.width, TITLE_HEIGHT), TOP)
        return self._line(self.type.heading(self.booklet.title, 10.5, self.width, 5), y)

    def puzzle(self, problem: Problem, place: Area) -> None:
        booklet, picture = self.booklet, problem.picture
        link = self.site + reverse("puzzle", args=[problem.kind.encode(problem.puzzle)])
        matrix = segno.make_qr(link).matrix if booklet.has_qr_codes else ()
        heading = (TITLED_HEADING if booklet.has_titles else HEADING) + KIND_LINE * booklet.is_mixed
        placing = place_puzzle(picture, place, heading, layout.qr_side(len(matrix)) if matrix else 0)
        self._heading(problem.heading, placing, size=13, kind=problem.kind.name if booklet.is_mixed else "")
        paint_picture(self.pdf, picture, placing.board)
        if matrix:
            caption = self.type.plain("Stuck? Scan the code to play it with hints.", 8, placing.caption.width)
            is_beside = placing.caption.x == placing.qr.x
            top = placing.caption.bottom - caption.height if is_beside else placing.caption.y
            self.type.write(caption, placing.caption.x, top, align="L" if is_beside else "R")
            paint_qr(self.pdf, link, matrix, placing.qr)

    def solution(self, problem: Problem, solution: Entries, place: Area) -> None:
        picture = problem.kind.picture(problem.puzzle, solution)
        placing = place_puzzle(picture, place, heading=6, qr=0)
        self._heading(f"No. {problem.number}", placing, size=10)
        paint_picture(self.pdf, picture, placing.board)

    def _heading(self, words: str, placing: Placing, size: float, kind: str = "") -> None:
        """It rests on the board, and a second line grows upwards."""
        area = placing.heading
        bottom = area.bottom - 1 - KIND_LINE * bool(kind)
        text = self.type.heading(words, size, area.width - 1, bottom - area.y)
        self.type.write(text, area.x + 1, bottom - text.height)
        if kind:
            self.type.write(self.type.plain(kind, 8, area.width - 1), area.x + 1, bottom + 0.3)

    def _name_line(self) -> float:
        baseline, split = TOP + 7, MARGIN + self.width * 0.7
        with self.pdf.local_context(draw_color=GREYS["grid"], line_width=0.25):
            self.pdf.line(MARGIN + 11, baseline, split - 6, baseline)
            self.pdf.line(split + 9.5, baseline, MARGIN + self.width, baseline)
        for label, x in (("Name", MARGIN), ("Date", split)):
            self.type.write(self.type.plain(label, 10, 20), x, baseline - 3.6)
        return baseline + 4

    def _foot(self) -> None:
        note = f"Page {self.pdf.page} of {self.last}"
        if not (self.booklet.has_puzzles and self.booklet.has_solutions):
            note = f"Booklet {self.booklet.mark} · {note}"
        y = self.pdf.h - MARGIN
        self.type.write(self.type.plain(note, 9, self.width), MARGIN, y, align="R")
        self.type.write(self._imprint(), MARGIN, y)

    def _imprint(self) -> Text:
        """The site's name, in the operator's font if that has it. If it cannot be printed, the host name stands in."""
        name, own = tidy(settings.SITE_NAME), settings.BOOKLET_FONT
        if unprintable(name):
            name, own = urlsplit(self.site).hostname or "", None
        font = own if own and has(own, name) else SERIF
        return self.type.heading(name, 10, self.width - FOOT_NOTE_WIDTH, 5, font)

    def _line(self, text: Text, y: float) -> float:
        return self.type.write(text, MARGIN, y).bottom
