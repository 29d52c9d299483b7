from functools import cache
from importlib.resources import files
from itertools import permutations

from hypothesis import strategies as st

from puzzles.kinds.futoshiki.puzzle import checked, gaps
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS

KIND = KINDS["futoshiki"]
STARTER = files("puzzles") / "starter"

NEEDS_MANY_WHAT_IFS = "f19S5TbJuCFsqu5zdeezqHOLu3tQ2dxK0pMNr9PY3gPaSsQ1WWQBbRzFFeJ2E"
NEEDS_A_LONG_WHAT_IF = "f15082XOYfLLP8aVwI2r"
NEEDS_A_DEEP_WHAT_IF = "f17G7lrHkBDTXNCPEYFYHy5kf5xKxbgHOqo15"
NEEDS_A_GUESS = "f198mP9C2EcWfwzgy0LJxeHK1EWGjm9IdDR6bw7OS9rFaIHqHBB8WSMT"


@cache
def bank(preset):
    return [KIND.decode(code) for code in (STARTER / "futoshiki" / f"{preset}.txt").read_text().split()]


def typed(text):
    return next(read_puzzles(text, KIND)).require_puzzle()


@cache
def solution_of(puzzle):
    (solution,) = KIND.prove(puzzle).solutions
    return solution


def blank(puzzle):
    return (0,) * 2 * puzzle.size**2


def changed(entries, move):
    return tuple(dict(move).get(slot, value) for slot, value in enumerate(entries))


def without_each_clue(puzzle):
    size, givens = puzzle.size, puzzle.givens
    for square in puzzle.squares:
        if givens[square]:
            yield checked(size, (*givens[:square], 0, *givens[square + 1 :]), puzzle.less)
    for sign in puzzle.less:
        yield checked(size, givens, set(puzzle.less) - {sign})


@cache
def latin_squares(size):
    squares = [()]
    for _ in range(size):
        squares = [
            above + row
            for above in squares
            for row in permutations(range(1, size + 1))
            if all(digit not in above[column::size] for column, digit in enumerate(row))
        ]
    return squares


@st.composite
def any_clues(draw, smallest=3, largest=16):
    """With any number of solutions."""
    size, random = draw(st.integers(smallest, largest)), draw(st.randoms(use_true_random=True))
    given_rate, sign_rate = random.random() / 4, random.random() / 2
    givens = [random.randint(1, size) * (random.random() < given_rate) for _ in range(size * size)]
    return checked(size, givens, [gap[:: random.choice((1, -1))] for gap in gaps(size) if random.random() < sign_rate])
