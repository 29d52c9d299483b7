"""The forms that fit on a line: a code, an address that holds one, and another program's link or game ID."""

import re
from urllib.parse import unquote

from puzzles.kinds.formats.found import Reading, refusal
from puzzles.kinds.registry import KINDS, decode
from puzzles.kinds.terms import Unreadable

MOST_LINKS = 100
LETTERS = "".join(kind.letter for kind in KINDS.values())
CODE = re.compile(rf"(?P<code>[{LETTERS}]\d[\w-]{{2,}})/?(?:[?#]\S*)?", re.ASCII)
CODE_IN_ADDRESS = re.compile(rf"(?<=[/=])(?<!//)[{LETTERS}]\d\w{{2,}}+(?!-|\.\w)", re.ASCII)
"""A whole step of the path or a value in the query, so that a new page's address needs no change here."""
AROUND_LINKS = re.compile(r"""[\s<>()\[\]"'“”‘’«»*]+""")
LINK = re.compile(r"/|%2F|\?\w+=", re.IGNORECASE)
REST_OF_A_CODE = re.compile(r"(?=\w*[a-z])\w*\d\w*(/\S*)?|\w+/", re.ASCII)
PART_OF_A_PUZZLE = re.compile(
    rf"\b(?i:[{LETTERS}])1\w\w|\d[A-Za-z]++\d++[A-Za-z]|[a-z][A-Z][a-z\d]{{0,2}}[A-Z]|\d[a-z]*+:\s*\w+,|,\d+[UDLR]*,\d|[{{}}]"
)


def links_in(text: str) -> list[str]:
    return [word for word in AROUND_LINKS.split(text) if LINK.search(word)]


def is_bare_link(text: str) -> bool:
    return bool(re.fullmatch(r"https?://\S+", text.strip()))


def resembles_a_puzzle(text: str) -> bool:
    """Whether a line that could not be read is a damaged puzzle, and so must not pass for a title."""
    return is_bare_link(text) or bool(PART_OF_A_PUZZLE.search(text))


def read_line(text: str, number: int) -> list[Reading]:
    """Every puzzle that the line holds or means to. Words may stand around a link."""
    if found := CODE.fullmatch(text):
        return [_read_code(found["code"], number)]
    if not LINK.search(text):
        return _read_foreign(text, number)
    if len(links_in(text)) > MOST_LINKS:
        return [refusal(number, f"this line has more than {MOST_LINKS} links; put each on a line of its own")]
    readings = []
    words = AROUND_LINKS.split(text)
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if LINK.search(word):
            readings += _read_foreign(word.rstrip(",;:!?"), number) or _read_address(word, following, number)
    # A link is often written twice, as its own label.
    return list({reading.puzzle or str(reading.error): reading for reading in readings}.values())


def _read_address(address: str, following: str, number: int) -> list[Reading]:
    address = unquote(address)
    codes = CODE_IN_ADDRESS.findall(address)
    # Not every code has a check character, so the first half of one may be another puzzle's.
    if codes and address.endswith(codes[-1]) and REST_OF_A_CODE.fullmatch(following):
        return [refusal(number, "a space seems to break the code in this address")]
    readings = [_read_code(code, number) for code in codes]
    return [reading for reading in readings if reading.puzzle] or readings[:1]


def _read_code(code: str, number: int) -> Reading:
    try:
        return Reading(number, decode(code))
    except Unreadable as error:
        return refusal(number, error.cause)


def _read_foreign(text: str, number: int) -> list[Reading]:
    try:
        for kind in KINDS.values():
            if puzzle := kind.read_line(text):
                return [Reading(number, puzzle, no_solution_note=kind.foreign_rules)]
    except Unreadable as error:
        return [refusal(number, error.cause)]
    return []
