from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from puzzles.kinds.four_winds.generating import generator
from puzzles.kinds.four_winds.solving.levels import effort
from puzzles.kinds.terms import GaveUp
from tests.puzzles.kinds.four_winds.boards import EXPERT_CODES, KIND, STEPS, board, solution_of, starters

SIZES = {"1": 5, "2": 6, "3": 7, "4": 8, "5": 7, "6": 8, "7": 9, "8": 10}
every_level = pytest.mark.parametrize("level", SIZES)


@cache
def fresh(level):
    random = Random("starter")
    return [KIND.generate(KIND.presets[level], random) for _ in range(5)]


def reach_finishes(puzzle):
    """The rule as a player would state it, written apart from the engine."""
    left = {divmod(square, puzzle.columns): clue for square, clue in enumerate(puzzle.clues) if clue is not None}
    bare = {divmod(square, puzzle.columns) for square in puzzle.empty_squares}
    owners = {}

    def ways_to(square):
        for down, across in STEPS:
            path, at = [], square
            while at in bare or at in owners:
                path.append(at)
                at = at[0] + down, at[1] + across
            new = bare.intersection(path)
            if len(new) <= left.get(at, 0) and all(owners.get(step, at) == at for step in path):
                yield at, new

    while way := next((ways[0] for square in bare if len(ways := list(ways_to(square))) == 1), None):
        number, new = way
        left[number] -= len(new)
        owners.update(dict.fromkeys(new, number))
        bare -= new
    return not bare


@every_level
def test_the_starter_bank_is_what_its_seed_generates(level):
    assert starters(level)[:5] == fresh(level)


@every_level
def test_a_board_has_its_levels_size_and_one_answer(level):
    for puzzle in starters(level):
        assert (puzzle.rows, puzzle.columns) == (SIZES[level], SIZES[level])
        assert KIND.is_solved(puzzle, solution_of(puzzle))


@every_level
def test_reach_alone_finishes_the_first_four_levels_and_counting_the_rest(level):
    for puzzle in starters(level)[:30]:
        assert reach_finishes(puzzle) == (level <= "4")
        assert KIND.grade(puzzle).level == ("reach" if level <= "4" else "count")


def test_chains_lengthen_with_the_level():
    chains = [[effort(puzzle).chain for puzzle in starters(level)] for level in SIZES]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(chains))


@every_level
def test_boards_look_like_a_setters(level):
    for puzzle in starters(level):
        assert 0.15 <= len(puzzle.numbers) / len(puzzle.clues) <= 0.30
        assert 0 not in puzzle.counts
        assert puzzle.counts.count(1) <= 2
        assert 0.33 <= sum(solution_of(puzzle)[::2]) / sum(puzzle.counts) <= 0.67
    assert mean(count == 1 for puzzle in starters(level) for count in puzzle.counts) < 0.18


def test_each_level_is_unlocked_by_the_one_before():
    assert [preset.after for preset in KIND.presets.values()] == [None, *"1234567"]


def test_the_generator_gives_up_rather_than_return_another_level(monkeypatch):
    monkeypatch.setattr(generator, "REPAIRS", 1)
    with pytest.raises(GaveUp, match="Level 8"):
        KIND.generate(KIND.presets["8"], Random(1))


def test_a_board_beyond_counting_is_graded_expert():
    assert {KIND.grade(KIND.decode(code)).level for code in EXPERT_CODES} == {"expert"}


@pytest.mark.parametrize(
    ("puzzle", "level", "why"),
    [
        (starters("1")[0], "2", "it is 5×5, and Level 2 is 6×6"),
        (starters("3")[0], "5", "it is graded reach, and Level 5 is graded count"),
        (board("4 . . . . /" * 5), "1", "its chain of deductions is 1 long, and Level 1 needs 2"),
    ],
)
def test_a_curator_is_told_why_a_board_does_not_fit(puzzle, level, why):
    assert KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets[level]) == why
