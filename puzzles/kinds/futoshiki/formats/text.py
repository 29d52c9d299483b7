"""The forms that programs write: Orderfern's JSON, and the game IDs of Simon Tatham's Unequal."""

import re
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import unquote

from puzzles.kinds.futoshiki.puzzle import Futoshiki, Sign, check_size, checked, position
from puzzles.kinds.terms import Unreadable

GAME_ID = re.compile(
    r"(?:\S*unequal[^#\s]*#)?(?P<size>\d{1,12})(?P<adjacent>a?)(?:d[a-z])?"
    r"(?:#(?P<seed>\S+)|:\s*(?P<squares>[a-z]*\d+[a-z]*\s*,.*))",
    re.IGNORECASE | re.ASCII,
)
ID_SQUARE = re.compile(r"(?P<skips>[a-z]*)(?P<given>[0-9]{1,4})(?P<greater>[URDLurdl]*)")
ID_STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def to_json(puzzle: Futoshiki) -> dict[str, Any]:
    return {
        "givens": in_rows(puzzle.size, [given or None for given in puzzle.givens]),
        "less": [[list(divmod(square, puzzle.size)) for square in sign] for sign in puzzle.less],
    }


def in_rows(size: int, values: Sequence[Any]) -> list[list[Any]]:
    return [list(values[start : start + size]) for start in range(0, len(values), size)]


def from_json(data: Mapping[str, Any]) -> Futoshiki:
    rows, less = data.get("givens"), data.get("less")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise Unreadable('"givens" must be a list of rows')
    size = len(rows)
    check_size(size)
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise Unreadable(f'row {number} of "givens" has {len(row)} squares, but there are {size} rows')
    givens = [0 if given is None else given for row in rows for given in row]
    for square, given in enumerate(givens):
        if type(given) is not int:
            raise Unreadable(f'{position(size, square)} of "givens" must be a whole number or null')
    if not isinstance(less, list):
        raise Unreadable('"less" must be a list of signs, which may be empty')
    return checked(size, givens, [_json_sign(size, number, sign) for number, sign in enumerate(less, 1)])


def _json_sign(size: int, number: int, sign: object) -> Sign:
    match sign:
        case [[int(row), int(column)], [int(other_row), int(other_column)]]:
            if all(type(at) is int and 0 <= at < size for at in (row, column, other_row, other_column)):
                return row * size + column, other_row * size + other_column
    raise Unreadable(f'sign {number} of "less" must be two [row, column] pairs, each number from 0 to {size - 1}')


def read_game_id(line: str) -> Futoshiki | None:
    found = GAME_ID.fullmatch(unquote(line.strip()))
    if not found:
        return None
    if found["adjacent"]:
        raise Unreadable("this is an Adjacent puzzle, whose bars mark consecutive digits; only Unequal is Futoshiki")
    if found["seed"]:
        raise Unreadable("this is a random seed, which holds no clues; copy the game ID, the one with a colon")
    size = int(found["size"])
    check_size(size)
    squares = _id_squares(found["squares"], size * size)
    if len(squares) != size * size:
        raise Unreadable(f"a {size}×{size} game ID has {size * size} squares, and this one has {len(squares)}")
    less = [_id_sign(size, square, way) for square, (_, ways) in enumerate(squares) for way in ways]
    return checked(size, [given for given, _ in squares], less)


def _id_squares(text: str, expected: int) -> list[tuple[int, set[str]]]:
    """Each square's given, and the ways to the neighbours that it is greater than."""
    if len(text) > 20 * expected:
        raise Unreadable(f"this game ID is far too long for its {expected} squares")
    squares: list[tuple[int, set[str]]] = []
    for field in text.rstrip(", ").split(","):
        found = ID_SQUARE.fullmatch(field.strip())
        if not found:
            raise Unreadable(
                f"square {len(squares) + 1} of the game ID is “{field[:12]}”, not a number with U, R, D or L"
            )
        squares += [(0, set())] * sum(ord(letter) - ord("a") + 1 for letter in found["skips"])
        squares.append((int(found["given"]), set(found["greater"].upper())))
    return squares


def _id_sign(size: int, square: int, way: str) -> Sign:
    down, across = ID_STEPS[way]
    row, column = square // size + down, square % size + across
    if not (0 <= row < size and 0 <= column < size):
        raise Unreadable(f"the sign {way} of {position(size, square)} points off the board")
    return row * size + column, square
