import re
from html import unescape

import pytest
from django.http import QueryDict

from puzzles.banks.catalogue import find
from puzzles.kinds.registry import KINDS
from puzzles.models import StoredPuzzle
from puzzles.starter import load_starter_banks
from tests.play.printing.reading import STOCK, printed_numbers, puzzle_at, scanned, solved_labels, text_of, words_of


def deal(client, **choices):
    """The queries of a booklet without solutions, and of its solutions."""
    item = unescape(client.get("/print/deal/", choices | {"solutions": 0}).text)
    queries = re.search(r'data-puzzles="(.*?)"><a href="/print/booklet/\?(.*?)"', item).groups()
    return [QueryDict(query).dict() for query in queries]


def test_a_booklet_has_solutions_and_qr_codes_and_no_name_line_unless_asked(booklet):
    front, back = booklet(count=2)
    assert (len(scanned(front)), "Name" in text_of(front), text_of(back)[:9]) == (2, False, "Solutions")


def test_a_worksheet_has_a_name_line_on_each_page_and_no_way_to_the_answers(booklet, client):
    choices = {"count": 5, "name_line": 1, "solutions": 0, "qr": 0}
    pages = list(booklet(**choices))
    assert [words_of(page).startswith("Name Date") for page in pages] == [True, True]
    assert [(scanned(page), "Scan" in text_of(page)) for page in pages] == [([], False)] * 2
    assert "Page 2 of 2" in text_of(pages[1])
    assert b"/p/" not in client.get("/print/booklet/", choices).getvalue()


@pytest.mark.parametrize("kind", KINDS)
def test_the_solutions_come_later_whatever_has_happened_to_the_bank(booklet, client, kind):
    sheet, answers = deal(client, kind=kind, count=4)
    [front] = booklet(**sheet)
    puzzles = [puzzle_at(link) for link in scanned(front)]
    load_starter_banks(per_bank=STOCK + 3)
    StoredPuzzle.objects.filter(pk=find(puzzles[0]).pk).update(status=StoredPuzzle.Status.RETIRED)
    [back] = booklet(**answers)
    assert (len(puzzles), printed_numbers(back)) == (4, solved_labels(puzzles))
    assert all(f"Booklet {sheet['mark']}" in text_of(page) for page in (front, back))
    assert f"puzzles={sheet['puzzles']}" in client.get("/print/", sheet).text


@pytest.mark.parametrize(
    ("damage", "status", "words"),
    [
        (lambda name: name[:-5], 400, "cut short"),
        (lambda name: "", 400, "cut short"),
        (lambda name: name.rpartition("-")[0], 400, "The puzzles have changed"),
        (lambda name: f"1-{'0' * 17}", 404, "no longer has all the puzzles"),
        (lambda name: f"{name[:18]}999", 404, "no longer has all the puzzles"),
        (lambda name: "1" + name[1:] * 31, 400, "names no puzzles"),
    ],
)
def test_a_damaged_link_never_gives_other_solutions(client, damage, status, words):
    _, answers = deal(client, count=2)
    response = client.get("/print/booklet/", answers | {"puzzles": damage(answers["puzzles"])})
    assert (response.status_code, words in response.text) == (status, True)


@pytest.mark.parametrize(
    ("title", "printed"),
    [
        *[
            (title, title)
            for title in [
                "Zażółć gęślą jaźń",
                "İğneli şık bulmaca",
                "Câu đố Tiếng Việt",
                "Γρίφοι ανισοτήτων",
                "Головоломки їжака",
                "Խաղ და თავსატეხი",
                "★ 3 ≤ 4 → ✓",
                "**{nb}** <b>(a\\) --x--",
            ]
        ],
        ("Vie\u0323\u0302t", "Việt"),
        (" a\u202eb\r\n\tc\x07\u00ad ♥\ufe0f", "ab c ♥"),
    ],
)
def test_a_title_prints_in_its_own_letters(booklet, title, printed):
    document = booklet(count=1, title=title)
    assert [printed in words_of(page) for page in document] == [True, True]
    assert document.get_metadata_value("Title") == printed


@pytest.mark.parametrize(
    ("title", "letters"),
    [
        ("Week 数学 数", "数 学"),
        ("שלום", "ש ל ו ם"),
        ("لغز", "ل غ ز"),
        ("पहेली", "प हे ली"),
        ("x\u0301 🧩", "x\u0301 🧩"),
    ],
)
def test_letters_that_would_print_wrongly_are_named_before_and_at_the_download(client, title, letters):
    for path, status in (("/print/preview/", 200), ("/print/booklet/", 400)):
        response = client.get(path, {"count": 1, "title": title})
        assert response.status_code == status
        assert f"A booklet cannot print these characters: {letters}<" in response.text
    assert f'value="{title}"' in response.text


@pytest.mark.parametrize("title", ["", "Week 3"])
def test_the_level_is_named_once_with_or_without_a_title(booklet, title):
    assert words_of(booklet(count=1, title=title)[0]).count("Easy") == 1


def test_a_title_past_the_limit_is_refused(client):
    assert "A title holds up to 80 characters." in client.get("/print/booklet/", {"title": "a" * 81}).text


@pytest.mark.parametrize(
    ("title", "header"),
    [
        ('../"a"\r\nb: c', 'filename="a-b-c.pdf"'),
        ("Łódź", "filename*=utf-8''%C5%82%C3%B3d%C5%BA.pdf"),
        ("★", 'filename="puzzles.pdf"'),
    ],
)
def test_the_file_is_named_after_the_title(client, title, header):
    response = client.get("/print/booklet/", {"count": 1, "title": title})
    assert response["Content-Disposition"] == f"attachment; {header}"


@pytest.mark.parametrize(
    ("name", "code"), [("1-4f9abb591b9cce431", "f142ZOiiUntImW"), ("1-75e988d3e49d22780", "w1555b1c3c4d4f2")]
)
def test_a_bookmark_of_the_first_format_names_the_same_puzzle_for_good(booklet, name, code):
    assert scanned(booklet(puzzles=name)[0]) == [f"http://testserver/p/{code}/"]
