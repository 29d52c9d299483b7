import pypdfium2
from playwright.sync_api import expect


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
