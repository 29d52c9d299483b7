"""Reads a booklet back."""

import pypdfium2
import zxingcpp

from puzzles.kinds.drawing import Label
from puzzles.kinds.registry import decode, kind_of

STOCK = 7


def text_of(page):
    return page.get_textpage().get_text_range()


def scanned(page, scale=2):
    """The links of a page's QR codes, in reading order. A scale of 2 is 144 dots to the inch."""
    codes = zxingcpp.read_barcodes(page.render(scale=scale).to_pil(), formats=zxingcpp.BarcodeFormat.QRCode)
    codes.sort(key=lambda code: (code.position.top_left.y // 50, code.position.top_left.x))
    return [code.text for code in codes]


def puzzle_at(link):
    assert link.startswith("http://testserver/p/")
    return decode(link.split("/")[-2])


def printed_numbers(page):
    """The numbers on each board, and nothing from the captions or the margins."""
    texts = [item for item in page.get_objects() if isinstance(item, pypdfium2.PdfTextObj)]
    words = page.get_textpage()
    for item in texts:
        item.textpage = words
    return [text for item in texts if (text := item.extract().strip()).isdecimal()]


def labels(picture):
    return [shape.text for shape in picture.shapes if isinstance(shape, Label)]


def words_of(page):
    return " ".join(text_of(page).split())


def solved_labels(puzzles):
    solved = (kind_of(each).picture(each, kind_of(each).prove(each).solutions[0]) for each in puzzles)
    return [label for picture in solved for label in labels(picture)]
