from itertools import combinations
from random import Random

import pytest

from puzzles.kinds.four_winds.drawing.colours import colours
from puzzles.kinds.four_winds.puzzle import FourWinds
from tests.puzzles.kinds.four_winds.boards import KIND, board, starters


def twin_distances(puzzle):
    """Between numbers of one colour in one row or column."""
    numbers = zip((divmod(square, puzzle.columns) for square in puzzle.numbers), colours(puzzle), strict=True)
    return [
        abs(one[0] - other[0]) + abs(one[1] - other[1])
        for (one, colour), (other, other_colour) in combinations(numbers, 2)
        if colour == other_colour and (one[0] == other[0] or one[1] == other[1])
    ]


@pytest.mark.parametrize("level", KIND.presets)
def test_no_colour_repeats_in_a_row_or_column(level):
    assert not any(twin_distances(puzzle) for puzzle in starters(level))


def test_eight_colours_are_enough_for_eight_numbers_in_every_line():
    for seed in range(10):
        order = Random(seed).sample(range(12), 12)
        clues = tuple(1 if (row + order[column]) % 12 < 8 else None for row in range(12) for column in range(12))
        assert not twin_distances(FourWinds(12, 12, clues))


def test_a_row_that_exhausts_the_palette_repeats_as_far_apart_as_it_can():
    assert min(twin_distances(board("1 " * 20 + "/" + ". " * 20))) == 8
