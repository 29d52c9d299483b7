import hashlib
import subprocess
import sys
from io import StringIO
from random import Random
from statistics import mean

import numpy as np
import pytest
from django.core.management import call_command

from puzzles.kinds.futoshiki.generating import generator, kernel, thinning
from puzzles.kinds.futoshiki.puzzle import gaps
from puzzles.kinds.terms import GaveUp, Grade
from tests.puzzles.kinds.futoshiki.samples import KIND, STARTER, bank, solution_of, without_each_clue

every_preset = pytest.mark.parametrize("preset", KIND.presets.values(), ids=KIND.presets)
ORIGINALS = [KIND.decode(code) for code in (STARTER / "originals.txt").read_text().split()]


def kernels_level(puzzle, digits):
    size, signed = puzzle.size, {tuple(sorted(sign)) for sign in puzzle.less}
    clues = [square for square in puzzle.squares if puzzle.givens[square]]
    clues += [size * size + index for index, gap in enumerate(gaps(size)) if gap in signed]
    solution, state = np.zeros((2, kernel.STATE_LENGTH), np.int16)
    solution[: size * size] = [1 << digit - 1 for digit in digits]
    scratch = np.zeros((2, kernel.STATE_LENGTH), np.int16)
    for level in (kernel.EASY, kernel.MEDIUM, kernel.HARD):
        thinning.start(size, state, solution, np.array(clues))
        if kernel.finishes(size, state, solution, level, scratch):
            return KIND.levels[level]
    return "expert"


def rank(level):
    return KIND.levels.index(level)


@every_preset
def test_the_kernel_and_the_techniques_agree_also_with_a_clue_missing(preset):
    puzzles = bank(preset.slug)
    cases = [(puzzle, puzzle) for puzzle in puzzles[:20]]
    cases += [(thinner, puzzles[0]) for thinner in without_each_clue(puzzles[0])]
    for puzzle, whole in cases:
        assert kernels_level(puzzle, whole.digits(solution_of(whole))) == KIND.grade(puzzle).level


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


@every_preset
def test_only_easy_puzzles_keep_spare_clues(preset):
    puzzle = bank(preset.slug)[1]
    spared = [thinner for thinner in without_each_clue(puzzle) if rank(KIND.grade(thinner).level) <= rank(preset.level)]
    spare_kinds = {"sign" if thinner.givens == puzzle.givens else "given" for thinner in spared}
    assert spare_kinds == ({"sign", "given"} if preset.level == "easy" else set())


@pytest.mark.parametrize("preset", ["9-medium", "9-hard"])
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
    assert len(puzzles) == 1440
    assert len({KIND.fingerprint(puzzle) for puzzle in puzzles + ORIGINALS}) == 1440 + 24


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
