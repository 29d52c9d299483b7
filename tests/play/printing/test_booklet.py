import subprocess
import sys
from itertools import chain

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from puzzles.banks.catalogue import find
from puzzles.kinds.registry import KINDS
from tests.play.printing.reading import STOCK, labels, printed_numbers, puzzle_at, scanned, solved_labels, text_of

POINTS = {"a4": (595, 842), "letter": (612, 792)}


def test_a_qr_code_starts_with_the_public_address(booklet, settings):
    settings.PUBLIC_URL = "https://puzzles.example.com:8443"
    (link,) = scanned(booklet(count=1)[0])
    assert link.startswith("https://puzzles.example.com:8443/p/")


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_qr_code_opens_the_puzzle_beside_it_whose_solution_is_at_the_back(booklet, client, kind):
    largest = max(reversed(kind.presets), key=lambda slug: kind.presets[slug].size)
    front, back = booklet(kind=kind.slug, count=6, per_page=6, **{kind.slug: largest})
    links = scanned(front)
    puzzles = [puzzle_at(link) for link in links]
    assert [(puzzle.kind, find(puzzle).bank.preset) for puzzle in puzzles] == [(kind.slug, largest)] * 6
    assert printed_numbers(front) == [*chain(*(labels(kind.picture(puzzle)) for puzzle in puzzles))]
    assert printed_numbers(back) == solved_labels(puzzles)
    assert 'role="grid"' in client.get(links[0]).text


@pytest.mark.parametrize(
    ("per_page", "paper", "on_each_page"),
    [(1, "a4", [1, 1]), (2, "letter", [2, 1]), (4, "a4", [4, 1]), (6, "letter", [6, 1])],
)
def test_puzzles_fill_numbered_pages_of_the_chosen_paper(booklet, per_page, paper, on_each_page):
    pages = list(booklet(count=sum(on_each_page), per_page=per_page, paper=paper))
    assert [len(scanned(page)) for page in pages] == [*on_each_page, 0]
    assert {tuple(map(round, page.get_size())) for page in pages} == {POINTS[paper]}
    for number, page in enumerate(pages, 1):
        assert f"Page {number} of 3" in text_of(page)
        assert "Futoshiki 5×5 · Easy" in text_of(page)
    assert f"No. {per_page + 1}" in text_of(pages[1])
    assert text_of(pages[-1]).startswith("Solutions")


@pytest.mark.parametrize("slug", KINDS)
def test_a_booklet_is_vectors_in_black_on_white(booklet, slug):
    for page in booklet(kind=slug, count=1):
        assert not list(page.get_objects(filter=[FPDF_PAGEOBJ_IMAGE]))
        counts = page.render(scale=2).to_pil().convert("RGB").getcolors()
        assert all(red == green == blue for _, (red, green, blue) in counts)
        assert max(counts)[1] == (255, 255, 255)
        assert (0, 0, 0) in [colour for _, colour in counts]


def test_no_puzzle_comes_twice_even_turned_round(booklet):
    puzzles = [puzzle_at(link) for page in booklet(count=STOCK, per_page=6) for link in scanned(page)]
    assert len({KINDS["futoshiki"].fingerprint(puzzle) for puzzle in puzzles}) == STOCK


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"count": STOCK + 1}, f"This level has only {STOCK} just now."),
        ({"count": 61}, "A booklet holds 1 to 60 puzzles."),
        ({"count": 0}, "A booklet holds 1 to 60 puzzles."),
        ({"count": "a dozen"}, "A booklet holds 1 to 60 puzzles."),
        ({"per_page": 3}, "3 is not one of the available choices"),
        ({"futoshiki": "<b>"}, "&lt;b&gt; is not one of the available choices"),
    ],
)
def test_a_choice_that_cannot_be_met_is_named_and_the_others_are_kept(client, choices, words):
    response = client.get("/print/booklet/", choices | {"paper": "letter"})
    assert response.status_code == 400
    assert words in response.text
    assert 'value="letter" checked' in response.text


def test_booklets_have_a_rate_limit(client):
    assert [client.get("/print/booklet/?count=0").status_code for _ in range(41)] == [400] * 40 + [429]


def test_a_web_process_loads_the_pdf_library_only_to_print():
    program = "import django, sys; django.setup(); import orderfern_site.urls; print('fpdf' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Zoë’s **{nb}** (Grids) \\", "Zoë’s **{nb}** (Grids) \\"),
        ("W" * 40, "W" * 40),
        ("Łamigłówki", "Łamigłówki"),
        ("数独", "testserver"),
        ("חידות", "testserver"),
    ],
)
def test_each_page_bears_the_sites_name_or_else_its_host(booklet, settings, name, printed):
    settings.SITE_NAME = name
    document = booklet(count=1)
    assert [text_of(page).count(printed) for page in document] == [1, 1]
    assert document.get_metadata_value("Author") == name


def test_the_operators_font_prints_other_letters_and_a_damaged_one_is_passed_over(booklet, settings, tmp_path):
    settings.SITE_NAME, settings.BOOKLET_FONT = "Ł数", tmp_path / "booklet.ttf"
    font = FontBuilder(1000)
    font.setupGlyphOrder(glyphs := [".notdef", "one", "two"])
    font.setupCharacterMap({ord("Ł"): "one", ord("数"): "two"})
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((300, 600))
    pen.lineTo((600, 0))
    pen.closePath()
    font.setupGlyf(dict.fromkeys(glyphs, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": "Blank", "styleName": "Bold"})
    font.setupOS2()
    font.setupPost()
    font.save(settings.BOOKLET_FONT)
    assert "Ł数" in text_of(booklet(count=1)[0])
    assert "Week 数" in text_of(booklet(count=1, title="Week 数")[0])
    settings.BOOKLET_FONT.write_text("no font")
    assert "testserver" in text_of(booklet(count=1)[0])
