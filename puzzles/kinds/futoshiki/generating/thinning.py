"""The generator's compiled search: a random solution, fully clued, then thinned.

A clue is a number: below N² it is that square's digit, and from there on the sign in one of `puzzle.gaps`.
"""

import numpy as np
from numpy.typing import NDArray

from puzzles.kinds.futoshiki.generating.compiling import compiled
from puzzles.kinds.futoshiki.generating.kernel import (
    EASY,
    FALLS,
    RISES,
    STATE_LENGTH,
    Masks,
    copy,
    finishes,
    lines_through,
    propagate,
    span,
)
from puzzles.kinds.futoshiki.generating.what_ifs import always_finishes

Numbers = NDArray[np.int64]
Dice = NDArray[np.uint64]

DEEPEST = 10
"""Halving the 225 clues of a 9×9 goes no deeper."""


@compiled
def _roll(dice: Dice, sides: int) -> int:
    """A generator of our own, so that a seed gives the same puzzle under any version of Numba."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(dice[0] >> np.uint64(33)) * sides >> 31)


@compiled
def _shuffled(dice: Dice, count: int) -> Numbers:
    order = np.empty(count, np.int64)
    for index in range(count):
        other = _roll(dice, index + 1)
        order[index] = order[other]
        order[other] = index
    return order


@compiled
def _latin_square(dice: Dice, size: int) -> Masks:
    """Row by row: a column draws a digit that it lacks, and the column that had drawn that digit draws again."""
    solution, used = np.zeros(STATE_LENGTH, np.int16), np.zeros(STATE_LENGTH, np.int16)
    for row in range(size):
        holder = np.zeros(size, np.int64)
        for column in _shuffled(dice, size):
            while column >= 0:
                digit = _roll(dice, size)
                if not used[column] >> digit & 1:
                    solution[row * size + column] = 1 << digit
                    holder[digit], column = column + 1, holder[digit] - 1
        for column in range(size):
            used[column] |= solution[row * size + column]
    return solution


@compiled
def _removal_order(dice: Dice, size: int, late_givens: int, spare_givens: int, spare_signs: int) -> Numbers:
    """Most givens come first; the late ones are shuffled among the signs; the spare clues come last."""
    area, gaps = size * size, 2 * size * (size - 1)
    givens, signs = _shuffled(dice, area), _shuffled(dice, gaps)
    early = area - late_givens - spare_givens
    order = np.empty(area + gaps, np.int64)
    for index in range(early):
        order[index] = givens[index]
    mixed = _shuffled(dice, late_givens + gaps - spare_signs)
    for index, pick in enumerate(mixed):
        order[early + index] = givens[early + pick] if pick < late_givens else area + signs[pick - late_givens]
    for index in range(1, spare_givens + 1):
        order[-index] = givens[-index]
    for index in range(1, spare_signs + 1):
        order[-spare_givens - index] = area + signs[-index]
    return order


@compiled
def _add(size: int, state: Masks, solution: Masks, clues: Numbers) -> None:
    """Skips the clues that have been removed, which are negative."""
    pending = 0
    for clue in clues:
        if clue >= size * size:
            line, place = divmod(clue - size * size, size - 1)
            first, step = span(size, line)
            square = first + place * step
            state[(RISES if solution[square] < solution[square + step] else FALLS) + line] |= 1 << place
            pending |= 1 << line
        elif clue >= 0 and state[clue] != solution[clue]:
            state[clue] = solution[clue]
            pending |= lines_through(size, clue)
    propagate(size, state, pending)


@compiled
def start(size: int, state: Masks, solution: Masks, clues: Numbers) -> None:
    for index in range(STATE_LENGTH):
        state[index] = (1 << size) - 1 if index < size * size else 0
    _add(size, state, solution, clues)


@compiled
def _thin(size: int, solution: Masks, clues: Numbers, level: int, states: Masks, scratch: Masks) -> None:
    """Removes, in order, each clue that the level's rules can do without. `states[0]` knows all other clues.

    Halving the list gives the same puzzle as trying one clue at a time, but neighbours in it share their solving,
    and a run of needless clues goes at once.
    """
    state = states[0]
    if finishes(size, state, level, scratch):
        for index in range(len(clues)):
            clues[index] = -1
    elif len(clues) > 1:
        earlier, later = clues[: len(clues) // 2], clues[len(clues) // 2 :]
        copy(state, states[1])
        _add(size, states[1], solution, later)
        _thin(size, solution, earlier, level, states[1:], scratch)
        _add(size, state, solution, earlier)
        _thin(size, solution, later, level, states, scratch)


@compiled
def attempt(
    dice: Dice, size: int, level: int, late_givens: int, spare_givens: int, spare_signs: int
) -> tuple[Masks, Numbers, bool]:
    """A solution, the clues with −1 for each one removed, and whether the level below would finish them."""
    solution = _latin_square(dice, size)
    clues = _removal_order(dice, size, late_givens, spare_givens, spare_signs)
    states, scratch = np.zeros((DEEPEST, STATE_LENGTH), np.int16), np.zeros((2, STATE_LENGTH), np.int16)
    stop = len(clues) - spare_givens - spare_signs
    # Thinning never sees the first and last of the spare clues, a sign and a given, so it cannot come to need them.
    start(size, states[0], solution, clues[stop + 1 : -1])
    _thin(size, solution, clues[:stop], level, states, scratch)
    if level == EASY:
        return solution, clues, False
    start(size, states[0], solution, clues)
    return solution, clues, finishes(size, states[0], level - 1, scratch)


@compiled
def needs_at_most(size: int, solution: Masks, clues: Numbers, most: int, long_rounds: int) -> bool:
    """Of what-ifs, as `always_finishes` counts them."""
    states, scratch = np.zeros((most + 1, STATE_LENGTH), np.int16), np.zeros((2, STATE_LENGTH), np.int16)
    start(size, states[0], solution, clues)
    return always_finishes(size, states, solution, most, long_rounds, scratch)


@compiled
def thin_with_what_ifs(size: int, solution: Masks, clues: Numbers, most: int, long_rounds: int) -> None:
    """Removes, in order, each clue that so many what-ifs can do without. Their count rules out sharing any solving."""
    for index, clue in enumerate(clues):
        if clue >= 0:
            clues[index] = -1
            if not needs_at_most(size, solution, clues, most, long_rounds):
                clues[index] = clue
