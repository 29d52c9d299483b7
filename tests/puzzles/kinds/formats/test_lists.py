from urllib.parse import quote

import pytest
from django.urls import reverse

from play.urls import urlpatterns
from puzzles.kinds.registry import decode, encode
from tests.puzzles.kinds.formats.typing_out import notes, read
from tests.puzzles.kinds.four_winds.boards import starters
from tests.puzzles.kinds.futoshiki.samples import bank

CODES = FUTOSHIKI, WINDS = encode(bank("5-easy")[0]), encode(starters("3")[0])
ROUTES = [route for route in urlpatterns if "code" in route.pattern.converters]

every_kind = pytest.mark.parametrize("code", CODES)


@every_kind
def test_every_address_of_the_site_that_holds_a_code_reads_as_its_puzzle(code):
    paths = [
        reverse(route.name, kwargs=dict.fromkeys(route.pattern.converters, 1) | {"code": code}) for route in ROUTES
    ]
    for path in (*paths, f"/enter/?puzzle={code}", f"/accounts/login/?next={quote(paths[0], safe='')}"):
        assert read(path) == read(f"https://w123.example.org{path}") == [decode(code)]


@every_kind
@pytest.mark.parametrize(
    "message",
    [
        "Try this one: https://example.org/p/{}/, it’s hard!",
        "Have a go (example.org/p/{}).",
        "<https://example.org/p/{}/> took 12 minutes",
        "[https://example.org/p/{0}/](https://example.org/p/{0}/)",
        "Orderfern Futoshiki 5×5 · Easy\nSolved in 3:12 · Assisted: 2 hints, 1 check\nhttps://example.org/p/{}/",
        "Hello,\n\nhttps://example.org/p/{}/\n\nSent from my iPhone",
    ],
)
def test_words_may_stand_around_an_address(message, code):
    assert read(message.format(code)) == [decode(code)]


def test_every_link_on_a_line_is_read():
    line = f"/p/{FUTOSHIKI}/ or /p/{WINDS}/ or https://puzz.link/p?walllogic/3/2/3j1."
    assert read(line) == [decode(FUTOSHIKI), decode(WINDS), decode("w1233d1")]


@every_kind
def test_a_damaged_first_code_is_never_a_title(code):
    broken = [f"{code[:at]}{slip}{code[at:]}" for at in range(1, len(code)) for slip in " …"]
    for first in (*broken, code.capitalize(), code.upper(), code[1:], f"No. 1: {code}", f"{code} {code}"):
        fault, sound = read(f"{first}\n{code}")
        assert fault.startswith("line 1: "), first
        assert sound == decode(code)


@pytest.mark.parametrize(
    "first", ["ID 3:0,2L,0,0", '"kind": "futoshiki"}', "https://example.org/", "Here: /p/f15broken/"]
)
def test_nor_is_any_other_damaged_puzzle(first):
    assert read(f"{first}\n{WINDS}")[0].startswith("line 1: ")


def test_half_of_a_code_is_not_read_as_another_puzzle():
    assert read("https://example.org/p/w155d6a2 c3b5c2b1/") == [
        "line 1: a space seems to break the code in this address"
    ]


def test_a_title_above_a_list_is_named():
    text = f"Week 12, 5x5\n======\n# a comment\n{FUTOSHIKI}\n{WINDS}"
    assert read(text) == [decode(FUTOSHIKI), decode(WINDS)]
    assert notes(text) == "Line 1 was passed over: “Week 12, 5x5”."


@pytest.mark.parametrize("puzzle", [WINDS, "3 . .\n. . 1"])
def test_lines_keep_their_numbers_across_a_long_gap(puzzle):
    text = "Title\n" + "\n" * 5000 + "Subtitle\n" + "\n" * 5000 + puzzle
    assert notes(text) == "Lines 1 to 5002 were passed over. They start with “Title”."
