from random import Random

import pytest

from puzzles.kinds.futoshiki.puzzle import peers
from puzzles.kinds.futoshiki.solving.candidates import Board
from puzzles.kinds.futoshiki.solving.levels import settle
from puzzles.kinds.futoshiki.solving.techniques import hidden_pairs, naked_pairs
from tests.puzzles.kinds.futoshiki.samples import KIND, bank, blank, changed, solution_of, typed

# The solution is 2 1 3 4 / 1 4 2 3 / 3 2 4 1 / 4 3 1 2.
PUZZLE = typed("""
.   .   .   .
            v
.   4   2   3

.   .   .   1

.   3   . < .
""")
SOLUTION = solution_of(PUZZLE)
NOTES = 16


def advise(name, entered=(), selected=None):
    return KIND.advise(name, PUZZLE, SOLUTION, changed(blank(PUZZLE), dict(entered)), selected)


@pytest.mark.parametrize(
    ("entered", "wrong", "text"),
    [
        ({}, (), "There are no digits to check yet."),
        ({0: 2, NOTES + 1: 0b1110}, (), "Every digit so far is right."),
        ({0: 2, 1: 3}, (1,), "The 3 in row 1, column 2 is wrong."),
        ({0: 1, 1: 2}, (0, 1), "2 digits are wrong: row 1, column 1; row 1, column 2."),
        ({0: 1, 1: 2, 2: 4, 3: 3}, (0, 1, 2, 3), "4 digits are wrong."),
    ],
)
def test_check_finds_every_wrong_digit_and_changes_nothing(entered, wrong, text):
    advice = advise("check", entered)
    assert (advice.wrong, advice.text, advice.move) == (wrong, text, ())


def test_a_hint_solves_the_selected_square():
    advice = advise("hint", selected=10)
    assert (advice.square, advice.move, advice.text) == (10, ((10, 4),), "Row 3, column 3 is 4.")
    assert advise("hint", {10: 3}, selected=10).text == "Row 3, column 3 is 4, not 3."


@pytest.mark.parametrize("selected", [None, 5, 0, 99, -1], ids=["none", "given", "right", "past", "before"])
def test_otherwise_a_hint_takes_a_square_that_the_rules_settle(selected):
    assert advise("hint", {0: 2}, selected).move == ((1, 1),)


def test_a_hint_clears_the_squares_notes_and_strikes_its_digit_along_both_lines():
    notes = {NOTES + square: 0b1111 for square in PUZZLE.squares if not PUZZLE.givens[square]}
    struck = {NOTES + peer: 0b0111 for peer in peers(4, 10) if not PUZZLE.givens[peer]}
    assert dict(advise("hint", notes, selected=10).move) == {10: 4, NOTES + 10: 0, **struck}


def test_a_hint_uses_pairs_and_past_them_takes_the_fewest_candidates():
    cases = set()
    for puzzle in bank("6-hard")[:20]:
        solution, entries = solution_of(puzzle), blank(puzzle)
        while not KIND.is_solved(puzzle, entries):
            advice = KIND.advise("hint", puzzle, solution, entries, None)
            board = Board(puzzle)
            known = board.cube.placed(puzzle.digits(entries))
            left = settle(board, board.cube.left_by(known), (naked_pairs, hidden_pairs), set())
            counts = [(left & board.cube.square(square)).bit_count() for square in puzzle.squares]
            unsolved = [counts[square] for square in puzzle.squares if entries[square] != solution[square]]
            assert counts[advice.square] == min(unsolved)
            cases.add(KIND.explain(puzzle, solution, entries).technique)
            entries = changed(entries, advice.move)
    assert {"naked-pair", "hidden-pair", "what-if"} <= cases


def test_wrong_digits_never_mislead_a_hint():
    random = Random(1)
    for puzzle in bank("7-medium")[:20]:
        solution = solution_of(puzzle)
        empty = [square for square in puzzle.squares if not puzzle.givens[square]]
        wrong = changed(blank(puzzle), {square: solution[square] % 7 + 1 for square in random.sample(empty, 8)})
        misled, clean = (KIND.advise("hint", puzzle, solution, entries, None) for entries in (wrong, blank(puzzle)))
        assert misled.move == clean.move == ((clean.square, solution[clean.square]),)


def test_reveal_corrects_a_wrong_square_before_it_fills_an_empty_one():
    assert advise("reveal", {12: 1}, selected=0).move == ((12, 4),)
    assert advise("reveal", {2: 1, 12: 1}, selected=12).move == ((12, 4),)
    assert advise("reveal", {12: 4}, selected=0).move == ((0, 2),)


@pytest.mark.parametrize("name", ["hint", "reveal"])
def test_a_finished_board_needs_no_help(name):
    advice = advise(name, enumerate(SOLUTION))
    assert (advice.move, advice.text) == ((), "Every square is already right.")


def test_a_latin_square_that_breaks_a_sign_is_not_solved():
    puzzle = typed(". < .   .\n\n.   .   .\n\n.   .   .")
    assert KIND.is_solved(puzzle, puzzle.entries([1, 2, 3, 2, 3, 1, 3, 1, 2]))
    assert not KIND.is_solved(puzzle, puzzle.entries([2, 1, 3, 1, 3, 2, 3, 2, 1]))
    assert not KIND.is_solved(puzzle, puzzle.entries([1, 2, 3, 1, 2, 3, 1, 2, 3]))


def test_no_entry_or_note_can_reach_a_given():
    assert KIND.limits(PUZZLE)[4:6] == (4, 0)
    assert KIND.limits(PUZZLE)[NOTES + 4 : NOTES + 6] == (0b1111, 0)
