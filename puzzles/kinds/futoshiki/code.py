"""A puzzle as a short string: `f1`, the size, the clues as one number in base 62, and a check character."""

import string
import zlib
from functools import cache

from puzzles.kinds.futoshiki.puzzle import LARGEST, SMALLEST, Futoshiki, Sign, gaps
from puzzles.kinds.terms import Unreadable

PREFIX = "f1"
ALPHABET = string.digits + string.ascii_lowercase + string.ascii_uppercase
LONGEST = 400
DAMAGED = "this Futoshiki code is damaged or cut short"


def encode(puzzle: Futoshiki) -> str:
    size, worth = puzzle.size, _worth_of_signs(puzzle.size)
    number = 3 ** len(gaps(size)) + sum(map(worth.__getitem__, puzzle.less))
    for given in reversed(puzzle.givens):
        number = (number * size + given - 1) * 2 + 1 if given else number * 2
    code = PREFIX + ALPHABET[size] + _spell(number)
    return code + ALPHABET[zlib.crc32(code.encode()) % len(ALPHABET)]


def decode(code: str) -> Futoshiki:
    if not code.startswith(PREFIX):
        raise Unreadable(f"this is not a Futoshiki code that this version knows: those start with {PREFIX}")
    if not len(PREFIX) < len(code) <= LONGEST or not set(code) <= set(ALPHABET):
        raise Unreadable(DAMAGED)
    size = ALPHABET.index(code[len(PREFIX)])
    if not SMALLEST <= size <= LARGEST:
        raise Unreadable(DAMAGED)
    puzzle = _unpack(size, _number(code[len(PREFIX) + 1 : -1]))
    if encode(puzzle) != code:
        raise Unreadable(DAMAGED)
    return puzzle


@cache
def _worth_of_signs(size: int) -> dict[Sign, int]:
    """Each gap is a digit in base 3: 1 if its first square is the smaller, 2 if its second is."""
    rising = {gap: 3**place for place, gap in enumerate(gaps(size))}
    return rising | {(second, first): 2 * worth for (first, second), worth in rising.items()}


def _unpack(size: int, number: int) -> Futoshiki:
    givens = [0] * size * size
    for square in range(size * size):
        number, filled = divmod(number, 2)
        if filled:
            number, digit = divmod(number, size)
            givens[square] = digit + 1
    less = []
    for first, second in gaps(size):
        number, sign = divmod(number, 3)
        if sign:
            less.append((first, second) if sign == 1 else (second, first))
    return Futoshiki(size, tuple(givens), tuple(sorted(less)))


def _spell(number: int) -> str:
    characters = []
    while number:
        number, place = divmod(number, len(ALPHABET))
        characters.append(ALPHABET[place])
    return "".join(characters)


def _number(characters: str) -> int:
    number = 0
    for character in reversed(characters):
        number = number * len(ALPHABET) + ALPHABET.index(character)
    return number
