"""A puzzle as a short string: `f1`, the size, the clues as one number in base 62, and a check character."""

import string
import zlib
from functools import cache

from puzzles.kinds.futoshiki.puzzle import LARGEST, SMALLEST, Futoshiki, Sign, gaps
from puzzles.kinds.futoshiki.symmetry import symmetries
from puzzles.kinds.terms import Unreadable

PREFIX = "f1"
ALPHABET = string.digits + string.ascii_lowercase + string.ascii_uppercase
LONGEST = 400
DAMAGED = "this Futoshiki code is damaged or cut short"


def encode(puzzle: Futoshiki) -> str:
    signs = sum(map(_worth_of_signs(puzzle.size).__getitem__, puzzle.less))
    return _code(puzzle.size, _pack(puzzle.size, _givens(puzzle), signs))


def least_code(puzzle: Futoshiki) -> str:
    """Among the versions' codes. It makes no version, and spells only the numbers whose first character could win."""
    size, givens = puzzle.size, _givens(puzzle)
    worths = map(_worth_in_each_version(size).__getitem__, puzzle.less)
    numbers = [
        _pack(size, [(places[square], digits[given]) for square, given in givens], sum(signs))
        for (places, digits, _), *signs in zip(symmetries(size), *worths, strict=True)
    ]
    firsts = [ALPHABET[number % len(ALPHABET)] for number in numbers]
    least = min(firsts)
    return min(_code(size, number) for number, first in zip(numbers, firsts, strict=True) if first == least)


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


@cache
def _worth_in_each_version(size: int) -> dict[Sign, list[int]]:
    worth = _worth_of_signs(size)
    return {sign: [worth[symmetry.sign(sign)] for symmetry in symmetries(size)] for sign in worth}


def _givens(puzzle: Futoshiki) -> list[tuple[int, int]]:
    return [(square, given) for square, given in enumerate(puzzle.givens) if given]


def _pack(size: int, givens: list[tuple[int, int]], signs: int) -> int:
    """From the lowest place up: a bit for each square, a given's digit after its bit, the signs, and a closing 1."""
    number: int = 3 ** len(gaps(size)) + signs
    packed_from = size * size
    for square, given in sorted(givens, reverse=True):
        number = (number << packed_from - square) * size + (2 * given - 1)
        packed_from = square
    return number << packed_from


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


def _code(size: int, number: int) -> str:
    code = PREFIX + ALPHABET[size]
    while number:
        number, place = divmod(number, len(ALPHABET))
        code += ALPHABET[place]
    return code + ALPHABET[zlib.crc32(code.encode()) % len(ALPHABET)]


def _number(characters: str) -> int:
    number = 0
    for character in reversed(characters):
        number = number * len(ALPHABET) + ALPHABET.index(character)
    return number
