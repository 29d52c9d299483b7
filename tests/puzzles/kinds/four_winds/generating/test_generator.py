from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from puzzles.kinds.four_winds.generating import generator
from puzzles.kinds.four_winds.solving.effort import effort
from puzzles.kinds.four_winds.solving.levels import LEVELS, expert_misfit
from puzzles.kinds.terms import GaveUp
from tests.puzzles.kinds.four_winds.boards import EXPERT_CODES, KIND, STEPS, board, explain_path, solution_of, starters

SIZES = {"1": 5, "2": 6, "3": 7, "4": 8, "5": 7, "6": 8, "7": 9, "8": 10, "12x12": 12, "expert": 10}
GRADES = dict.fromkeys("1234", "reach") | dict.fromkeys([*"5678", "12x12"], "count") | {"expert": "expert"}
every_level = pytest.mark.parametrize("level", SIZES)


@cache
def fresh(level):
    random = Random("starter")
    return [KIND.generate(KIND.presets[level], random) for _ in range(3)]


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
    assert starters(level)[:3] == fresh(level)


@every_level
def test_a_board_has_its_levels_size_and_one_answer(level):
    for puzzle in starters(level):
        assert (puzzle.rows, puzzle.columns) == (SIZES[level], SIZES[level])
        assert KIND.is_solved(puzzle, solution_of(puzzle))


@every_level
def test_reach_alone_finishes_only_the_first_four_levels_and_each_preset_has_its_grade(level):
    for puzzle in starters(level)[:30]:
        assert reach_finishes(puzzle) == (GRADES[level] == "reach")
        assert KIND.grade(puzzle).level == GRADES[level]


def test_chains_lengthen_with_the_level():
    chains = [[effort(puzzle).chain for puzzle in starters(level)] for level in KIND.ladder]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(chains))


@every_level
def test_boards_look_like_a_setters(level):
    for puzzle in starters(level):
        assert 0.15 <= len(puzzle.numbers) / len(puzzle.clues) <= 0.30
        assert 0 not in puzzle.counts
        assert puzzle.counts.count(1) <= (3 if level == "12x12" else 2)
        assert 0.33 <= sum(solution_of(puzzle)[::2]) / sum(puzzle.counts) <= 0.67
    assert mean(count == 1 for puzzle in starters(level) for count in puzzle.counts) < 0.18


def test_each_level_is_unlocked_by_the_one_before():
    assert [KIND.presets[level].after for level in KIND.ladder] == [None, *"1234567"]


def test_the_presets_beyond_the_levels_are_open_and_unlock_nothing():
    beyond = [preset for preset in KIND.presets.values() if preset.slug not in KIND.ladder]
    assert [(preset.slug, preset.after) for preset in beyond] == [("12x12", None), ("expert", None)]
    assert not {"12x12", "expert"} & {preset.after for preset in KIND.presets.values()}


@pytest.mark.parametrize("puzzle", Random(1).sample(starters("expert"), 6), ids=KIND.encode)
def test_explain_finishes_every_version_of_an_expert_with_a_few_short_what_ifs(puzzle):
    for version in KIND.versions(puzzle):
        explanations = [explanation for _, explanation in explain_path(version)]
        what_ifs = [explanation for explanation in explanations if explanation.technique == "line-what-if"]
        assert 1 <= len(what_ifs) <= 3
        # The supposition, six deductions and the verdict.
        assert all(len(what_if.steps) <= 8 for what_if in what_ifs)
        assert sum(len(explanation.steps) for explanation in explanations) < 500


def test_every_starter_expert_fits_its_bank():
    assert {KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets["expert"]) for puzzle in starters("expert")} == {None}


@pytest.mark.parametrize(("limit", "value"), [("MOST_WHAT_IFS", 0), ("LONGEST_WHAT_IF", 1)])
def test_an_expert_whose_what_ifs_are_too_many_or_too_long_does_not_fit(monkeypatch, limit, value):
    monkeypatch.setattr(f"{effort.__module__}.{limit}", value)
    puzzle = starters("expert")[0]
    assert KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets["expert"]).startswith("Explain cannot finish it with")


def test_an_expert_whose_what_if_comes_at_the_very_end_does_not_fit():
    puzzle = KIND.decode(EXPERT_CODES[0])
    bare = effort(puzzle).beyond_counting
    why = expert_misfit(puzzle, replace(LEVELS["expert"], beyond_counting=bare + 1))
    assert why == f"counting leaves only {bare} squares bare, and Expert needs {bare + 1}"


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
        (starters("8")[0], "expert", "it is graded count, and Expert is graded expert"),
        (starters("expert")[0], "8", "it is graded expert, and Level 8 is graded count"),
        (board("4 . . . . /" * 5), "1", "its chain of deductions is 1 long, and Level 1 needs 2"),
    ],
)
def test_a_curator_is_told_why_a_board_does_not_fit(puzzle, level, why):
    assert KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets[level]) == why
