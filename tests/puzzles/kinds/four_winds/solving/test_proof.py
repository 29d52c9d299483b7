from itertools import product
from random import Random

import pytest

from puzzles.kinds.four_winds.generating.answer import Answer
from puzzles.kinds.four_winds.puzzle import FourWinds
from puzzles.kinds.four_winds.solving import proof
from puzzles.kinds.terms import TooHard
from tests.puzzles.kinds.four_winds.boards import EXPERT_CODES, KIND, board, drawn


def every_solution(puzzle):
    limits = KIND.limits(puzzle)
    choices = [
        [way for way in product(*(range(most + 1) for most in limits[4 * index : 4 * index + 4])) if sum(way) == count]
        for index, count in enumerate(puzzle.counts)
    ]
    no_marks = (0,) * len(puzzle.rays)
    return {entries for ways in product(*choices) if KIND.is_solved(puzzle, entries := sum(ways, ()) + no_marks)}


def test_the_proof_agrees_with_trying_every_way():
    random, verdicts = Random(1), set()
    for _ in range(150):
        clues = list(Answer(4).fill(random).puzzle().clues)
        if random.random() < 0.3:
            random.shuffle(clues)
        puzzle = FourWinds(4, 4, tuple(clues))
        found, expected = KIND.prove(puzzle).solutions, every_solution(puzzle)
        assert set(found) <= expected
        assert len(set(found)) == min(len(expected), 2)
        verdicts.add(len(found))
    assert verdicts == {0, 1, 2}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3 . . / . . 2", "The numbers add up to 5, but there are 4 empty squares."),
        ("4 . . / . . 0", "The 4 in row 1, column 1 has room for only 3."),
        ("2 . . / . . . / 2 . 2", "No number reaches row 2, column 2."),
    ],
)
def test_a_plain_reason_for_no_solution_is_given(text, reason):
    assert KIND.prove(board(text)) == proof.Proof((), reason)


def test_the_largest_board_is_solved():
    puzzle = Answer(30).fill(Random(1)).puzzle()
    solutions = KIND.prove(puzzle).solutions
    assert solutions
    assert all(KIND.is_solved(puzzle, solution) for solution in solutions)


def test_a_spent_budget_is_no_verdict(monkeypatch):
    monkeypatch.setattr(proof, "CONFLICT_BUDGET", 1)
    with pytest.raises(TooHard):
        KIND.prove(KIND.decode(EXPERT_CODES[-1]))


def test_exact_counts_with_crossed_lines_are_not_a_solution():
    puzzle = board("1 . / . 1")
    assert KIND.is_solved(puzzle, drawn(puzzle, (0, 0, "R", 1), (1, 1, "L", 1)))
    assert not KIND.is_solved(puzzle, drawn(puzzle, (0, 0, "R", 1), (1, 1, "U", 1)))
    assert not KIND.is_solved(puzzle, drawn(puzzle, (0, 0, "R", 1), (0, 0, "D", 1)))
