import pypdfium2
from playwright.sync_api import expect

from accounts.models import User
from play.models import PuzzleSet
from puzzles.kinds.registry import decode
from tests.cases import CASES
from tests.play.printing.reading import printed_numbers, scanned, solved_labels, words_of


def test_a_booklet_is_chosen_previewed_and_downloaded(phone):
    page = phone.page
    page.goto("/print/")
    page.get_by_role("radio", name="Four Winds").check()
    expect(page.get_by_role("combobox", name="Level")).to_contain_text("Level 8")
    page.get_by_role("combobox", name="Level").select_option(label="Level 3")
    page.get_by_label("How many").fill("3")
    page.get_by_role("radio", name="2", exact=True).check()
    expect(page.get_by_role("figure")).to_contain_text("Four Winds Level 3")
    expect(page.get_by_role("figure")).to_contain_text("2 pages of puzzles, and 1 of solutions")
    phone.expect_accessible()
    phone.expect_no_sideways_scroll()

    with page.expect_download() as download:
        phone.button("Download the PDF").tap()
    assert download.value.suggested_filename == "orderfern-four-winds-3.pdf"
    with pypdfium2.PdfDocument(download.value.path()) as booklet:
        assert len(booklet) == 3


def downloaded(page, control):
    with page.expect_download() as download:
        control.tap()
    return pypdfium2.PdfDocument(download.value.path())


def test_a_teacher_makes_a_worksheet_and_fetches_its_solutions_after_a_reload(phone):
    page = phone.page
    page.goto("/print/?count=2")
    page.get_by_label("Title").fill("Week 数")
    expect(page.get_by_label("Title")).to_have_accessible_description("A booklet cannot print these characters: 数")
    page.get_by_label("Title").fill("Tydzień 3")
    page.get_by_label("Name line").check()
    page.get_by_label("Solutions").uncheck()
    expect(page.get_by_role("figure")).to_contain_text("1 page of puzzles, and no solutions")
    expect(page.get_by_label("Title")).to_have_accessible_description("")
    with downloaded(page, phone.button("Download the PDF")) as booklet:
        [front] = booklet
        assert words_of(front).startswith("Name Date Tydzień 3")
        puzzles = [decode(link.split("/")[-2]) for link in scanned(front)]
    phone.expect_accessible()
    phone.expect_no_sideways_scroll()

    page.reload()
    with downloaded(page, page.get_by_role("link", name="Download the solutions")) as booklet:
        assert (len(puzzles), printed_numbers(booklet[0])) == (2, solved_labels(puzzles))


def test_a_worksheet_that_cannot_be_dealt_says_why(phone):
    page = phone.page
    page.goto("/print/?count=2&solutions=0")
    expect(page.get_by_text("A link to the solutions will appear here")).to_be_visible()
    page.route("**/print/deal/*", lambda route: route.abort())
    phone.button("Download the PDF").click()
    expect(page.locator("form").get_by_role("alert")).to_contain_text("could not be reached")
    page.unroute("**/print/deal/*")
    page.get_by_label("How many").fill("60")
    page.get_by_label("How many").press("Enter")
    expect(page.get_by_text("This level has only")).to_be_visible()
    expect(page.get_by_label("Solutions")).not_to_be_checked()
    page.wait_for_load_state("networkidle")
    page.get_by_label("How many").fill("2")
    expect(page.get_by_text("This level has only")).to_be_hidden()


def test_a_guest_prints_a_set_whose_title_cannot_be_printed(phone):
    items = [{"code": cases.code, "title": "Warm-up"} for cases in CASES.values()]
    puzzle_set = PuzzleSet.objects.create(owner=User.objects.create_user("setter"), title="数学", items=items)
    page = phone.page
    page.goto(f"/print/?set={puzzle_set.key}")
    expect(page.get_by_text("A booklet cannot print these characters: 数 学.")).to_be_visible()
    expect(page.get_by_role("figure")).to_contain_text("No. 2 · Warm-up")
    phone.expect_accessible()
    with downloaded(page, phone.button("Download the PDF")) as booklet:
        assert [words_of(sheet).split()[0] for sheet in booklet] == ["Puzzles", "Solutions"]


def test_a_board_prints_black_on_white_from_dark_mode(device, cases):
    player = device(color_scheme="dark").open(cases.path)
    player.play(cases.moves[:2])
    with pypdfium2.PdfDocument(player.page.pdf(print_background=True)) as printout:
        [sheet] = printout
        image = sheet.render().to_pil().convert("RGB")
    counts = image.getcolors(image.width * image.height)
    assert max(counts)[1] == (255, 255, 255)
    assert sum(count for count, colour in counts if max(colour) < 64) in range(500, image.width * image.height // 20)
    assert [colour for _, colour in counts if max(colour) - min(colour) > 16] == []
