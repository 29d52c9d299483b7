"""Futoshiki in JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from puzzles.kinds.futoshiki.puzzle import Futoshiki, Sign, check_size, checked, position
from puzzles.kinds.terms import Unreadable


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
