"""The kernel's what-ifs, and whether a few of them finish a puzzle.

Where several what-ifs work, one may gain far less than another. Explain's choice differs between a puzzle's versions,
and a player's is their own, so every choice is followed. Only wrong candidates are tried, since right ones cannot fail.
"""

from puzzles.kinds.futoshiki.generating.compiling import compiled
from puzzles.kinds.futoshiki.generating.kernel import (
    BROKEN,
    COUNT,
    X_WINGS,
    Masks,
    basic_rules,
    copy,
    finishes,
    lines_through,
    propagate,
    span,
)
from puzzles.kinds.futoshiki.solving.techniques import SHORT_WHAT_IF


@compiled
def _fails(size: int, state: Masks, square: int, guess: int, rounds: int, scratch: Masks) -> bool:
    before, after = scratch[0], scratch[1]
    copy(state, after)
    after[square] = guess
    pending = lines_through(size, square)
    for _ in range(rounds):
        copy(after, before)
        changed = 0
        for line in range(2 * size):
            if pending >> line & 1:
                changed |= basic_rules(size, line, before, after)
        if changed <= 0:
            return changed == BROKEN
        pending = changed
    return False


@compiled
def _in_two_places(size: int, state: Masks, line: int) -> int:
    first, step = span(size, line)
    once = twice = thrice = 0
    for place in range(size):
        mask = state[first + place * step]
        thrice |= twice & mask
        twice |= once & mask
        once |= mask
    return twice & ~thrice


@compiled
def _guesses(size: int, state: Masks, square: int, is_long: bool) -> int:
    """The square's candidates whose failure places a digit: in the square, or for a long what-if also in its lines."""
    if COUNT[state[square]] == 2:
        return int(state[square])
    if not is_long:
        return 0
    row, column = square // size, size + square % size
    return int(state[square]) & (_in_two_places(size, state, row) | _in_two_places(size, state, column))


@compiled
def always_finishes(size: int, states: Masks, solution: Masks, most: int, long_rounds: int, scratch: Masks) -> bool:
    """Whether `states[0]` takes at most so many what-ifs, whichever are chosen. Each needs room for one more state.

    As in Explain, a long one is tried only where no short one works. With `long_rounds` of 0, none is.
    """
    state = states[0]
    if finishes(size, state, X_WINGS, scratch):
        return True
    if most == 0:
        return False
    for rounds in (SHORT_WHAT_IF, long_rounds):
        found = False
        for square in range(size * size):
            guesses = _guesses(size, state, square, rounds > SHORT_WHAT_IF) & ~solution[square]
            while guesses and rounds:
                guess = guesses & -guesses
                guesses ^= guess
                if _fails(size, state, square, guess, rounds, scratch):
                    found = True
                    copy(state, states[1])
                    states[1][square] ^= guess
                    propagate(size, states[1], lines_through(size, square))
                    if not always_finishes(size, states[1:], solution, most - 1, long_rounds, scratch):
                        return False
        if found:
            return True
    return False
