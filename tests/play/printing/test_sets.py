from itertools import combinations

import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

from play.printing import solutions
from play.sets.ready_made import ready_made_sets
from puzzles.kinds.four_winds.puzzle import checked
from puzzles.kinds.registry import decode, encode
from puzzles.starter import originals
from tests.cases import CASES
from tests.play.printing.reading import printed_numbers, puzzle_at, scanned, solved_labels, words_of

FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"].code, CASES["four-winds"].code
PATHS = ["/print/", "/print/preview/", "/print/deal/", "/print/booklet/"]


def stripes(rows, columns):
    """A Four Winds of no bank, whose numbers each fill their row."""
    return encode(checked(rows, columns, [columns - 1, *[None] * (columns - 1)] * rows))


def overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


@pytest.fixture
def children(monkeypatch):
    started, in_child = [], solutions.in_child
    monkeypatch.setattr(solutions, "in_child", lambda *job: started.append(job) or in_child(*job))
    return started


def test_a_guest_prints_a_mixed_set_in_order_with_its_words_and_solutions(booklet, make_set, children):
    items = [(FUTOSHIKI, "Warm-up"), (stripes(20, 20), "Łódź"), FOUR_WINDS, stripes(15, 15), FUTOSHIKI]
    puzzle_set = make_set(*items, byline="Кружок")
    first, second, *back = booklet(set=puzzle_set.key)
    puzzles = [decode(item["code"]) for item in puzzle_set.items]
    assert [puzzle_at(link) for page in (first, second) for link in scanned(page, scale=3)] == puzzles
    assert [number for page in back for number in printed_numbers(page)] == solved_labels(puzzles)
    for words in ("Week 3 Кружок", "No. 1 · Warm-up", "No. 2 · Łódź", "Futoshiki: Fill", "Four Winds: Draw"):
        assert words in words_of(first)
    assert ("Futoshiki: Fill" in words_of(second), "Four Winds" in words_of(second)) == (True, False)
    assert len(children) == 1


@pytest.mark.parametrize("key", ready_made_sets())
def test_a_ready_made_set_prints_and_its_form_leads_back_to_it(booklet, client, key):
    puzzle_set = ready_made_sets()[key]
    assert f'href="/sets/{key}/"' in client.get("/print/", {"set": key}).text
    *front, back = booklet(set=key)
    assert words_of(front[0]).startswith(puzzle_set.title)
    assert printed_numbers(back) == solved_labels(map(decode, puzzle_set.codes))


def test_a_hundred_puzzles_of_the_banks_need_no_child(booklet, make_set, children):
    pages = booklet(set=make_set(*(originals() * 5)[:100]).key, per_page=6, qr=0)
    assert (len(pages), children) == (17 + 9, [])
    assert "No. 100" in words_of(pages[16])


def test_a_set_that_is_too_slow_to_solve_still_prints_without_solutions(booklet, client, make_set, monkeypatch):
    monkeypatch.setattr(solutions, "SECONDS_TO_SOLVE", 0)
    key = make_set(stripes(20, 20)).key
    response = client.get("/print/booklet/", {"set": key})
    assert (response.status_code, "You can print them without solutions." in response.text) == (400, True)
    assert len(booklet(set=key, solutions=0)) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_the_longest_words_stay_on_the_page_and_off_each_other(booklet, make_set, paper, per_page):
    long = ["W" * 80, "Щж " * 26]
    codes = [stripes(3, 20), stripes(20, 3), FUTOSHIKI, stripes(3, 3), stripes(20, 20), FOUR_WINDS]
    puzzle_set = make_set(*zip(codes, long * 3, strict=True), title=long[0], byline=long[1])
    pages = list(booklet(set=puzzle_set.key, paper=paper, per_page=per_page, name_line=1, solutions=0))
    assert sum(len(scanned(page, scale=3)) for page in pages) == len(codes)
    assert sum(words_of(page).replace("Winds", "").count("W") for page in pages) == 80 * (len(pages) + 3)
    for page in pages:
        width, height = page.get_size()
        texts = [item.get_bounds() for item in page.get_objects([FPDF_PAGEOBJ_TEXT])]
        assert all(min(left, bottom, width - right, height - top) > 28 for left, bottom, right, top in texts)
        assert not [pair for pair in combinations(texts, 2) if overlap(*pair)]


def test_a_stranger_prints_a_set_without_the_titles_that_cannot_be_printed(booklet, client, make_set):
    key = make_set((FUTOSHIKI, "Warm-up"), (FUTOSHIKI, "שם"), title="数学", byline="The club").key
    for path, status in (("/print/", 200), ("/print/booklet/", 400)):
        response = client.get(path, {"set": key})
        assert response.status_code == status
        assert "数 学 ש ם" in response.text
        assert "It leaves out the set’s title and the title of No. 2." in response.text
        assert 'name="omit" value="1"' in response.text
    words = words_of(booklet(set=key, omit=1)[0])
    assert (words.startswith("Puzzles The club"), "No. 1 · Warm-up" in words, "No. 2 ·" in words) == (True, True, False)
    assert words_of(booklet(set=make_set(FUTOSHIKI, title="数学").key, title="Maths")[0]).startswith("Maths")


def test_a_long_list_of_titles_that_are_left_out_is_cut_short(client, make_set):
    page = client.get("/print/", {"set": make_set(*[(FUTOSHIKI, "数")] * 9, byline="学").key}).text
    assert "It leaves out the byline, the title of No. 1, the title of No. 2 and 7 more titles." in page


def test_the_preview_shows_a_sets_first_page_as_text(client, make_set):
    key = make_set((FUTOSHIKI, "<i>"), stripes(20, 20), FOUR_WINDS, title="<b>", byline="<u>").key
    page = client.get("/print/", {"set": key, "per_page": 2}).text
    assert all(f"&lt;{tag}&gt;" in page and f"<{tag}>" not in page for tag in "biu")
    assert "2 pages of puzzles, and 1 of solutions" in page
    assert '<meta name="robots" content="noindex">' in page
    assert "will be small" not in page
    assert "A board 20 squares across will be small" in client.get("/print/preview/", {"set": key, "per_page": 6}).text


def test_the_solutions_of_a_set_that_has_changed_are_refused(booklet, client, make_set):
    puzzle_set = make_set(FUTOSHIKI, FOUR_WINDS)
    mark = words_of(booklet(set=puzzle_set.key, solutions=0)[0]).split("Booklet ")[1][:4]
    query = {"set": puzzle_set.key, "solutions": "only", "mark": mark}
    assert words_of(booklet(**query)[0]).startswith("Solutions")
    puzzle_set.items.reverse()
    puzzle_set.save()
    assert "The puzzles have changed" in client.get("/print/booklet/", query).text


@pytest.mark.parametrize("path", PATHS)
def test_a_set_that_cannot_be_printed_says_why(client, make_set, settings, path):
    def answer(key):
        response = client.get(path, {"set": key})
        return response.status_code, response.text

    assert answer(make_set().key) == (400, "This set has no puzzles yet, so there is nothing to print.")
    assert answer(make_set(FUTOSHIKI, "w1").key) == (400, "Puzzle 2 of this set is damaged, and cannot be printed.")
    assert answer("gone") == answer(make_set(FUTOSHIKI, taken_down=True).key)
    gone = "There is no such set. It may have been deleted or taken down, or its link cut short."
    assert answer("gone") == (404, gone)
    settings.SETS_OFF = True
    assert answer(make_set(FUTOSHIKI).key) == (404, "This site has no sets.")
