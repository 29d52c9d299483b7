"""The techniques against the levels' definition, written out here on plain sets."""

from itertools import combinations, product

import pytest

from puzzles.kinds.futoshiki.puzzle import lines, peers
from puzzles.kinds.futoshiki.solving import techniques
from puzzles.kinds.futoshiki.solving.candidates import Board, each, union
from tests.puzzles.kinds.futoshiki.samples import KIND, NEEDS_A_LONG_WHAT_IF, bank, typed


def places(digits, line, digit):
    return {square for square in line if digit in digits[square]}


def one_round(puzzle, before):
    after = [set(digits) for digits in before]
    for square in puzzle.squares:
        if len(before[square]) == 1:
            for peer in peers(puzzle.size, square):
                after[peer] -= before[square]
    for line, digit in product(lines(puzzle.size), range(1, puzzle.size + 1)):
        if len(found := places(before, line, digit)) == 1:
            after[found.pop()] &= {digit}
    for smaller, larger in puzzle.less:
        after[smaller] = {digit for digit in after[smaller] if digit < max(before[larger])}
        after[larger] = {digit for digit in after[larger] if digit > min(before[smaller])}
    return after


def fails_within(puzzle, digits, rounds):
    for _ in range(rounds):
        if not all(places(digits, *house) for house in product(lines(puzzle.size), range(1, puzzle.size + 1))):
            return True
        if not all(digits := one_round(puzzle, digits)):
            return True
    return False


def stalled(puzzle):
    """Where the basic rules end, as sets and as the techniques hold it."""
    digits = [{given} if given else set(range(1, puzzle.size + 1)) for given in puzzle.givens]
    while (after := one_round(puzzle, digits)) != digits:
        digits = after
    board = Board(puzzle)
    return digits, board, union(board.cube.bit(square, digit) for square in puzzle.squares for digit in digits[square])


def naked(puzzle, digits, count):
    for line in lines(puzzle.size):
        for squares in combinations([square for square in line if len(digits[square]) > 1], count):
            if len(held := set().union(*(digits[square] for square in squares))) == count:
                yield from product(set(line) - set(squares), held)


def hidden(puzzle, digits, count):
    every = set(range(1, puzzle.size + 1))
    for line in lines(puzzle.size):
        for group in combinations([digit for digit in every if len(places(digits, line, digit)) > 1], count):
            if len(squares := set().union(*(places(digits, line, digit) for digit in group))) == count:
                yield from product(squares, every - set(group))


def winged(puzzle, digits, count):
    size = puzzle.size
    for digit, parallel in product(range(1, size + 1), (lines(size)[:size], lines(size)[size:])):
        for pair in combinations(parallel, count):
            one, other = ({line.index(square) for square in places(digits, line, digit)} for line in pair)
            if one == other and len(one) == count:
                yield from ((line[at], digit) for line in parallel if line not in pair for at in one)


STALLING = [puzzle for size in (5, 7, 9) for puzzle in bank(f"{size}-hard")[:15]]


def test_each_round_of_the_basic_rules_is_as_defined():
    for puzzle in STALLING[::5]:
        board, digits = Board(puzzle), [{given} if given else set(range(1, puzzle.size + 1)) for given in puzzle.givens]
        candidates = union(board.cube.bit(square, digit) for square in puzzle.squares for digit in digits[square])
        for _ in range(6):
            digits = one_round(puzzle, digits)
            candidates ^= union(rule(board, candidates) for rule in techniques.BASIC_RULES.values())
            assert set(board.cube.listed(candidates)) == {(at, digit) for at in puzzle.squares for digit in digits[at]}


@pytest.mark.parametrize(
    ("finder", "definition", "count"),
    [
        (techniques.naked_pairs, naked, 2),
        (techniques.hidden_pairs, hidden, 2),
        (techniques.naked_triples, naked, 3),
        (techniques.hidden_triples, hidden, 3),
        (techniques.x_wings, winged, 2),
    ],
)
def test_a_pattern_removes_what_its_definition_does(finder, definition, count):
    removals = 0
    for puzzle in STALLING:
        digits, board, candidates = stalled(puzzle)
        removed = board.cube.listed(union(deduction.removes for deduction in finder(board, candidates)))
        assert set(removed) == {(at, digit) for at, digit in definition(puzzle, digits, count) if digit in digits[at]}
        removals += len(removed)
    assert removals


def test_a_short_what_if_fails_within_four_rounds_and_no_more():
    needed_five = 0
    for puzzle in STALLING:
        digits, board, candidates = stalled(puzzle)
        guesses = {
            (square, digit): [*digits[:square], {digit}, *digits[square + 1 :]]
            for square in puzzle.squares
            if len(digits[square]) == 2
            for digit in digits[square]
        }
        found = union(techniques.short_what_ifs(board, candidates))
        short = {guess for guess, supposed in guesses.items() if fails_within(puzzle, supposed, 4)}
        assert {board.cube.locate(guess) for guess in each(found)} == short
        needed_five = needed_five or any(fails_within(puzzle, guesses[guess], 5) for guess in guesses.keys() - short)
    assert needed_five


def test_a_grade_lists_its_techniques_simplest_first():
    grade = KIND.grade(bank("9-hard")[0])
    assert grade.techniques[-1] in ("x-wing", "what-if")
    assert list(grade.techniques) == [slug for slug in KIND.techniques if slug in grade.techniques]


def test_a_puzzle_that_needs_more_is_expert():
    assert KIND.grade(KIND.decode(NEEDS_A_LONG_WHAT_IF)).level == "expert"


def test_a_full_board_is_easy():
    assert KIND.grade(typed("1 2 3\n2 3 1\n3 1 2")).level == "easy"
