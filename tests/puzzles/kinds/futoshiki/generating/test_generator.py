import hashlib
import subprocess
import sys
from functools import cache
from io import StringIO
from random import Random
from statistics import mean

import numpy as np
import pytest
from django.core.management import call_command

from puzzles.kinds.futoshiki.generating import generator, kernel, thinning
from puzzles.kinds.futoshiki.puzzle import gaps
from puzzles.kinds.futoshiki.solving.candidates import Board
from puzzles.kinds.futoshiki.solving.levels import settle
from puzzles.kinds.futoshiki.solving.techniques import PAIRS_AND_TRIPLES, short_what_ifs, x_wings
from puzzles.kinds.terms import GaveUp, Grade
from puzzles.starter import daily_starter_codes
from tests.puzzles.kinds.futoshiki.samples import KIND, STARTER, bank, solution_of, without_each_clue

every_preset = pytest.mark.parametrize("preset", KIND.presets.values(), ids=KIND.presets)
ORIGINALS = [KIND.decode(code) for code in (STARTER / "originals.txt").read_text().split()]
PATTERNS = (*PAIRS_AND_TRIPLES, x_wings)


def for_the_kernel(puzzle, digits):
    """Its solution and its clues."""
    size, signed = puzzle.size, {tuple(sorted(sign)) for sign in puzzle.less}
    clues = [square for square in puzzle.squares if puzzle.givens[square]]
    clues += [size * size + index for index, gap in enumerate(gaps(size)) if gap in signed]
    solution = np.zeros(kernel.STATE_LENGTH, np.int16)
    solution[: size * size] = [1 << digit - 1 for digit in digits]
    return solution, np.array(clues)


def kernels_level(puzzle, digits):
    """None if it needs a what-if."""
    state, scratch = np.zeros(kernel.STATE_LENGTH, np.int16), np.zeros((2, kernel.STATE_LENGTH), np.int16)
    for level in (kernel.EASY, kernel.MEDIUM, kernel.X_WINGS):
        thinning.start(puzzle.size, state, *for_the_kernel(puzzle, digits))
        if kernel.finishes(puzzle.size, state, level, scratch):
            return KIND.levels[level]
    return None


def level_without_what_ifs(puzzle):
    grade = KIND.grade(puzzle)
    return None if {"what-if", "long-what-if"} & set(grade.techniques) else grade.level


def takes_at_most(puzzle, most):
    """Of short what-ifs, by the techniques, whichever are chosen."""
    board = Board(puzzle)

    @cache
    def finishes(candidates, left):
        if candidates.bit_count() == puzzle.size**2:
            return True
        refuted = list(short_what_ifs(board, candidates)) if left else []
        after = (settle(board, candidates ^ guess, PATTERNS, set()) for guess in refuted)
        return bool(refuted) and all(finishes(each, left - 1) for each in after)

    return finishes(settle(board, board.cube.left_by(board.cube.placed(puzzle.givens)), PATTERNS, set()), most)


def rank(level):
    return KIND.levels.index(level)


@every_preset
def test_the_kernel_and_the_techniques_agree_also_with_a_clue_missing(preset):
    puzzles = bank(preset.slug)
    cases = [(puzzle, puzzle) for puzzle in puzzles[:20]]
    cases += [(thinner, puzzles[0]) for thinner in without_each_clue(puzzles[0])]
    for puzzle, whole in cases:
        assert kernels_level(puzzle, whole.digits(solution_of(whole))) == level_without_what_ifs(puzzle)


@pytest.mark.parametrize("size", range(4, 10))
def test_the_kernel_and_the_techniques_count_what_ifs_alike(size):
    whole = next(puzzle for puzzle in bank(f"{size}-hard") if not takes_at_most(puzzle, 1))
    digits, verdicts = whole.digits(solution_of(whole)), set()
    for puzzle in [whole, *without_each_clue(whole)]:
        for most in range(5):
            verdict = thinning.needs_at_most(size, *for_the_kernel(puzzle, digits), most, 0)
            assert verdict == takes_at_most(puzzle, most)
            verdicts.add(verdict)
    assert verdicts == {True, False}


@pytest.mark.parametrize("size", range(4, 10))
def test_a_starter_hard_takes_at_most_three_what_ifs_whichever_are_chosen(size):
    dailies = [KIND.decode(code) for code in daily_starter_codes(KIND.slug, f"{size}-hard")]
    assert all(takes_at_most(puzzle, 3) for puzzle in bank(f"{size}-hard") + dailies)


@pytest.mark.parametrize("size", range(5, 10))
def test_about_a_third_of_the_hards_need_only_an_x_wing(size):
    hardest = [KIND.grade(puzzle).techniques[-1] for puzzle in bank(f"{size}-hard")]
    assert 20 <= hardest.count("x-wing") <= 34


@every_preset
def test_a_starter_puzzle_has_one_solution_and_needs_its_level(preset):
    for puzzle in bank(preset.slug):
        level = KIND.grade(puzzle).level
        assert puzzle.size == preset.size
        assert len(KIND.prove(puzzle).solutions) == 1
        assert level == preset.level or (preset.slug, level, puzzle.clue_count <= 6) == ("4-medium", "easy", True)


@every_preset
def test_a_starter_bank_is_what_its_command_prints(preset):
    printed = StringIO()
    call_command("generate", "futoshiki", preset.slug, "--count", "3", "--seed", preset.slug, stdout=printed)
    assert printed.getvalue().split() == [KIND.encode(puzzle) for puzzle in bank(preset.slug)[:3]]


@pytest.mark.parametrize("slug", [slug for slug in KIND.presets if "expert" not in slug])
def test_only_easy_puzzles_keep_spare_clues(slug):
    preset = KIND.presets[slug]

    def still_solved(thinner):
        if preset.level == "hard":
            return takes_at_most(thinner, 0 if takes_at_most(puzzle, 0) else 3)
        return rank(KIND.grade(thinner).level) <= rank(preset.level)

    puzzle = bank(preset.slug)[1]
    spared = list(filter(still_solved, without_each_clue(puzzle)))
    spare_kinds = {"sign" if thinner.givens == puzzle.givens else "given" for thinner in spared}
    assert spare_kinds == ({"sign", "given"} if preset.level == "easy" else set())


@pytest.mark.parametrize("preset", ["9-medium", "9-hard", "9-expert"])
def test_the_signs_carry_a_large_puzzle(preset):
    assert 8 <= mean(81 - puzzle.givens.count(0) for puzzle in bank(preset)) <= 12
    assert 35 <= mean(len(puzzle.less) for puzzle in bank(preset)) <= 45


def test_at_four_by_four_the_count_of_clues_parts_easy_from_medium():
    easy, presets = Grade("easy", ()), KIND.presets
    by_count = {puzzle.clue_count: puzzle for preset in presets if preset[0] == "4" for puzzle in bank(preset)}
    assert min(puzzle.clue_count for puzzle in bank("4-easy")) == 8
    assert [count for count in (6, 7, 8) if not KIND.misfit(by_count[count], easy, presets["4-easy"])] == [8]
    assert [count for count in (6, 7, 8) if not KIND.misfit(by_count[count], easy, presets["4-medium"])] == [6]
    assert KIND.misfit(by_count[7], Grade("medium", ()), presets["4-medium"]) is None


def test_a_misfit_is_told_in_words():
    puzzle = bank("5-easy")[0]
    assert KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets["5-hard"]) == "it is graded easy, not hard"
    assert KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets["6-easy"]) == "it is 5×5, not 6×6"


def test_the_generator_gives_up_rather_than_return_another_level(monkeypatch):
    monkeypatch.setattr(generator, "ATTEMPTS", 1)
    outcomes = set()
    for seed in range(100):
        try:
            outcomes.add(KIND.grade(KIND.generate(KIND.presets["5-medium"], Random(seed))).level)
        except GaveUp as error:
            outcomes.add(str(error))
    assert outcomes == {"medium", "found no 5×5 · Medium Futoshiki in 1 attempts"}


def test_no_two_starter_puzzles_are_equivalent():
    puzzles = [puzzle for preset in KIND.presets for puzzle in bank(preset)]
    assert len(puzzles) == 1440 + 400
    assert len({KIND.fingerprint(puzzle) for puzzle in puzzles + ORIGINALS}) == len(puzzles) + 24


def test_the_originals_are_fixed_for_good():
    codes = " ".join(KIND.encode(puzzle) for puzzle in ORIGINALS)
    assert hashlib.sha256(codes.encode()).hexdigest()[:16] == "d15281143ec97d50"


def test_the_originals_run_from_gentle_to_tricky():
    levels = [KIND.grade(puzzle).level for puzzle in ORIGINALS]
    assert levels == ["easy"] * 17 + ["medium"] * 2 + ["hard"] * 5
    assert {(puzzle.size, len(KIND.prove(puzzle).solutions)) for puzzle in ORIGINALS} == {(4, 1)}


def test_solving_and_explaining_never_load_numba():
    script = (
        "import sys; from puzzles.kinds import registry, solve_report;"
        "assert solve_report.judge(registry.decode(sys.argv[1]), explain=True).explained;"
        "print('numba' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script, KIND.encode(ORIGINALS[-1])], capture_output=True, text=True)
    assert run.stdout == "False\n", run.stderr
