from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings

from puzzles.kinds.futoshiki.puzzle import checked
from puzzles.kinds.futoshiki.solving import proof
from puzzles.kinds.terms import TooHard
from tests.puzzles.kinds.futoshiki.samples import (
    KIND,
    NEEDS_A_GUESS,
    any_clues,
    bank,
    latin_squares,
    solution_of,
    typed,
)


@settings(max_examples=400)
@given(any_clues(largest=4))
def test_the_proof_agrees_with_trying_every_latin_square(puzzle):
    fitting = {
        digits
        for digits in latin_squares(puzzle.size)
        if all(given in (0, digit) for given, digit in zip(puzzle.givens, digits, strict=True))
        and all(digits[smaller] < digits[larger] for smaller, larger in puzzle.less)
    }
    found = {puzzle.digits(solution) for solution in KIND.prove(puzzle).solutions}
    assert found <= fitting
    assert len(found) == min(len(fitting), 2)


@pytest.mark.parametrize("preset", KIND.presets)
def test_a_wrong_given_leaves_no_solution_and_too_few_clues_leave_two(preset):
    puzzle = bank(preset)[0]
    size, square = puzzle.size, puzzle.givens.index(0)
    givens = list(puzzle.givens)
    givens[square] = solution_of(puzzle)[square] % size + 1
    assert KIND.prove(checked(size, givens, puzzle.less)).solutions == ()

    loose = checked(size, [0] * size * size, puzzle.less[::3])
    first, second = KIND.prove(loose).solutions
    assert first != second
    assert KIND.is_solved(loose, first)
    assert KIND.is_solved(loose, second)


def test_clashing_clues_are_named():
    reason = KIND.prove(typed("2 . . 2\n. . . .\n. . . .\n. . . .")).reason
    assert reason == "These clues cannot all hold: the 2 in row 1, column 1; the 2 in row 1, column 4."


def test_a_solution_leaves_givens_and_notes_at_zero():
    puzzle = typed("1 . .\n2 . 1\n. . .")
    assert solution_of(puzzle) == (0, 2, 3, 0, 3, 0, 3, 1, 2, *[0] * 9)


def test_a_proof_that_runs_out_of_budget_says_so_and_harms_no_later_one(monkeypatch):
    puzzle = KIND.decode(NEEDS_A_GUESS)
    with monkeypatch.context() as patch:
        patch.setattr(proof, "CONFLICT_BUDGET", 1)
        with pytest.raises(TooHard):
            KIND.prove(puzzle)
    assert len(KIND.prove(puzzle).solutions) == 1


def test_threads_can_prove_at_once():
    puzzles = bank("6-hard") * 4
    with ThreadPoolExecutor(8) as pool:
        proofs = list(pool.map(KIND.prove, puzzles))
    assert [proof.solutions for proof in proofs] == [(solution_of(puzzle),) for puzzle in puzzles]
