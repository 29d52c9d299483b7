"""What a player meets who follows Explain through a Hard or an Expert."""

from random import Random

import pytest

from puzzles.kinds.futoshiki.explaining import length
from tests.puzzles.kinds.futoshiki.samples import (
    KIND,
    NEEDS_A_DEEP_WHAT_IF,
    NEEDS_A_GUESS,
    NEEDS_MANY_WHAT_IFS,
    bank,
    blank,
    solution_of,
)

from_five = pytest.mark.parametrize("size", range(5, 10))


def explanations(puzzle, entries=None):
    entries = entries or blank(puzzle)
    while not KIND.is_solved(puzzle, entries):
        explanation = KIND.explain(puzzle, solution_of(puzzle), entries)
        yield explanation
        entries = explanation.applied_to(entries)


def what_if_steps(explanation):
    return [step for step in explanation.steps if step.technique in length.WHAT_IFS]


def count_what_ifs(puzzle, entries=None):
    """Only the first step of each has nothing assumed yet."""
    steps = [step for explanation in explanations(puzzle, entries) for step in what_if_steps(explanation)]
    return sum(all(mark.role != "assumed" for mark in step.marks) for step in steps)


def first_hard(size, hardest):
    return next(puzzle for puzzle in bank(f"{size}-hard") if KIND.grade(puzzle).techniques[-1] == hardest)


def why_not_expert(puzzle):
    return KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets[f"{puzzle.size}-expert"])


@pytest.mark.parametrize("size", range(4, 10))
def test_a_hard_shows_at_most_three_what_ifs_in_any_version(size):
    assert set(map(count_what_ifs, KIND.versions(first_hard(size, "what-if")))) <= {1, 2, 3}


def test_a_hard_from_elsewhere_fits_its_bank_with_more_what_ifs():
    puzzle = KIND.decode(NEEDS_MANY_WHAT_IFS)
    assert count_what_ifs(puzzle) > 3
    assert KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets["9-hard"]) is None


@from_five
def test_a_hard_that_needs_no_what_if_shows_none_in_any_version_from_any_correct_board(size):
    random = Random(size)
    for version in KIND.versions(first_hard(size, "x-wing")):
        share = random.random() / 4
        part_solved = tuple(value * (random.random() < share) for value in solution_of(version))
        assert count_what_ifs(version) == count_what_ifs(version, part_solved) == 0


@from_five
def test_an_expert_needs_a_long_what_if_and_stays_short_in_any_version(size):
    for version in KIND.versions(bank(f"{size}-expert")[0]):
        path = list(explanations(version))
        assert "long-what-if" in {explanation.technique for explanation in path}
        assert max(len(what_if_steps(explanation)) for explanation in path) <= 20
        assert sum(len(explanation.steps) for explanation in path) < 500


@pytest.mark.parametrize("code", [NEEDS_A_DEEP_WHAT_IF, NEEDS_A_GUESS])
def test_a_puzzle_with_long_arguments_is_no_expert_for_the_same_reason_in_every_version(code):
    (reason,) = set(map(why_not_expert, KIND.versions(KIND.decode(code))))
    assert reason.endswith(("steps of what-ifs, and an Expert allows 12", "Explain cannot finish it"))


def test_a_puzzle_of_too_many_steps_in_all_is_no_expert(monkeypatch):
    monkeypatch.setattr(length, "MOST_STEPS", 20)
    length._why_too_long.cache_clear()
    assert why_not_expert(bank("6-expert")[0]) == "Explain takes more than the 20 steps that an Expert allows"
    length._why_too_long.cache_clear()


def test_the_generator_passes_over_an_expert_that_is_too_long(monkeypatch):
    monkeypatch.setattr(length, "MOST_WHAT_IF_STEPS", 5)
    made = [KIND.generate(KIND.presets["6-expert"], Random(seed)) for seed in range(3)]
    length._why_too_long.cache_clear()
    followed = [KIND.decode(KIND.least_code(puzzle)) for puzzle in made]
    assert max(len(what_if_steps(each)) for puzzle in followed for each in explanations(puzzle)) <= 5
