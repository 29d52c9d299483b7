"""The 16 versions of a puzzle: the square's 8 symmetries, each with and without the flip d → N + 1 − d."""

from functools import cache
from itertools import product

from puzzles.kinds.futoshiki.puzzle import Futoshiki


def versions(puzzle: Futoshiki) -> list[Futoshiki]:
    return [_moved(source, places) for source in (puzzle, _flipped(puzzle)) for places in _symmetries(puzzle.size)]


@cache
def _symmetries(size: int) -> list[list[int]]:
    """For each, where every square goes."""
    orders = (range(size), range(size - 1, -1, -1))
    return [
        [row * down + column * across for row in rows for column in columns]
        for (down, across), rows, columns in product(((size, 1), (1, size)), orders, orders)
    ]


def _moved(puzzle: Futoshiki, places: list[int]) -> Futoshiki:
    givens = [0] * len(places)
    for place, given in zip(places, puzzle.givens, strict=True):
        givens[place] = given
    less = sorted((places[smaller], places[larger]) for smaller, larger in puzzle.less)
    return Futoshiki(puzzle.size, tuple(givens), tuple(less))


def _flipped(puzzle: Futoshiki) -> Futoshiki:
    givens = tuple(given and puzzle.size + 1 - given for given in puzzle.givens)
    return Futoshiki(puzzle.size, givens, tuple(sorted((larger, smaller) for smaller, larger in puzzle.less)))
