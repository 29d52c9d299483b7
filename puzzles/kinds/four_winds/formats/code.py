"""A puzzle as its code: `w1`, the rows, the columns, then the squares in reading order up to the last number.

A number is one of 0–9 and A–Z, or past 35 an underscore and two digits. A letter a–z skips 1 to 26 empty squares.
"""

import re
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase, digits

from puzzles.kinds.four_winds.puzzle import LARGEST_SIDE, Clue, FourWinds, checked
from puzzles.kinds.terms import Unreadable

PREFIX = "w1"
NUMERALS = digits + ascii_uppercase
TOKEN = re.compile("[0-9A-Za-z]|_[0-9]{2}")
CODE = re.compile(f"{PREFIX}([0-9A-Z])([0-9A-Z])((?:{TOKEN.pattern}){{1,{LARGEST_SIDE**2}}})")
DAMAGED = "this Four Winds code is damaged"


def encode(puzzle: FourWinds) -> str:
    code = PREFIX + NUMERALS[puzzle.rows] + NUMERALS[puzzle.columns]
    previous = -1
    for square, count in enumerate(puzzle.clues):
        if count is not None:
            code += _number_after(square - previous - 1, count)
            previous = square
    return code


def decode(code: str) -> FourWinds:
    match = CODE.fullmatch(code)
    if not match:
        raise Unreadable(DAMAGED)
    rows, columns = NUMERALS.index(match[1]), NUMERALS.index(match[2])
    clues = [clue for token in TOKEN.findall(match[3]) for clue in _squares(token)]
    puzzle = checked(rows, columns, clues + [None] * (rows * columns - len(clues)))
    if encode(puzzle) != code:
        raise Unreadable(DAMAGED)
    return puzzle


@lru_cache(maxsize=1024)
def _number_after(skipped: int, count: int) -> str:
    whole, rest = divmod(skipped, len(ascii_lowercase))
    skip = "z" * whole + (ascii_lowercase[rest - 1] if rest else "")
    return skip + (NUMERALS[count] if count < len(NUMERALS) else f"_{count}")


def _squares(token: str) -> list[Clue]:
    if token in ascii_lowercase:
        return [None] * (ascii_lowercase.index(token) + 1)
    return [int(token[1:]) if token.startswith("_") else NUMERALS.index(token)]
