"""The techniques up to the X-wing again, on bit masks and compiled, since the generator solves hundreds of times.

A state is one small array: each square's candidates, then for each line the gaps where it rises, and where it falls.
Lines are the rows and then the columns; a set of them is a bit mask.
"""

import numpy as np
from numpy.typing import NDArray

from puzzles.kinds.futoshiki.generating.compiling import compiled

Masks = NDArray[np.int16]

EASY, MEDIUM, X_WINGS = range(3)
LARGEST = 9
RISES = LARGEST * LARGEST
FALLS = RISES + 2 * LARGEST
STATE_LENGTH = FALLS + 2 * LARGEST
BROKEN = -1

_MASKS = range(1 << LARGEST)
COUNT = np.array([mask.bit_count() for mask in _MASKS], np.int16)
LOWEST = np.array([(mask & -mask).bit_length() - 1 for mask in _MASKS], np.int16)
BELOW_LARGEST = np.array([(1 << mask.bit_length()) - 1 >> 1 for mask in _MASKS], np.int16)


@compiled
def span(size: int, line: int) -> tuple[int, int]:
    """The line's first square, and the step to its next."""
    return (line * size, 1) if line < size else (line - size, size)


@compiled
def lines_through(size: int, square: int) -> int:
    return 1 << square // size | 1 << size + square % size


@compiled
def _lines_touched(size: int, line: int, places: int) -> int:
    return (places << size if line < size else places) | (places != 0) << line


@compiled
def basic_rules(size: int, line: int, before: Masks, after: Masks) -> int:
    """Reads one state and narrows another, which may be the same. Returns the lines that changed, or BROKEN."""
    first, step = span(size, line)
    once = twice = taken = clashing = 0
    for place in range(size):
        mask = before[first + place * step]
        single = mask if mask & mask - 1 == 0 else 0
        clashing |= taken & single
        taken |= single
        twice |= once & mask
        once |= mask
    rises, falls = before[RISES + line], before[FALLS + line]
    changed, broken, previous = 0, once != (1 << size) - 1, 0
    for place in range(size):
        square = first + place * step
        mask, following = before[square], before[square + step]
        keep = ~clashing if mask & mask - 1 == 0 else ~taken
        lone = mask & ~twice
        keep &= -1 if lone == 0 else lone if lone & lone - 1 == 0 else 0
        # m ^ -m is every digit above m's smallest. Where there is no sign, the right-hand side is all ones.
        keep &= BELOW_LARGEST[following] | (rises >> place & 1) - 1
        keep &= (following ^ -following) | (falls >> place & 1) - 1
        keep &= (previous ^ -previous) | (rises << 1 >> place & 1) - 1
        keep &= BELOW_LARGEST[previous] | (falls << 1 >> place & 1) - 1
        old = after[square]
        after[square] = old & keep
        changed |= (old & keep != old) << place
        broken |= old & keep == 0
        previous = mask
    return BROKEN if broken else _lines_touched(size, line, changed)


@compiled
def propagate(size: int, state: Masks, pending: int) -> int:
    """The basic rules to their end, in a state that has a solution. Returns the lines that it visited."""
    visited = 0
    while pending:
        for line in range(2 * size):
            if pending >> line & 1:
                visited |= 1 << line
                pending = pending & ~(1 << line) | basic_rules(size, line, state, state)
    return visited


@compiled
def _use_up(size: int, members: Masks, group: int, spread: int) -> int:
    changed = 0
    for member in range(size):
        if not group >> member & 1 and members[member] & spread:
            members[member] &= ~spread
            changed |= 1 << member
    return changed


@compiled
def _lock(size: int, members: Masks, most: int) -> int:
    """Two or three members with as many bits among them take those from the rest. Returns the members changed."""
    narrow = changed = 0
    for member in range(size):
        narrow |= (2 <= COUNT[members[member]] <= most) << member
    while narrow:
        first = LOWEST[narrow]
        narrow &= narrow - 1
        others = narrow
        while others:
            second = LOWEST[others]
            others &= others - 1
            group, spread = 1 << first | 1 << second, members[first] | members[second]
            if COUNT[spread] == 2:
                changed |= _use_up(size, members, group, spread)
            thirds = others if COUNT[spread] == 3 == most else 0
            while thirds:
                third = LOWEST[thirds]
                thirds &= thirds - 1
                if members[third] | spread == spread:
                    changed |= _use_up(size, members, group | 1 << third, spread)
    return changed


@compiled
def _transpose(size: int, source: Masks, target: Masks) -> None:
    for bit in range(size):
        gathered = 0
        for member in range(size):
            gathered |= (source[member] >> bit & 1) << member
        target[bit] = gathered


@compiled
def _pairs_and_triples(size: int, state: Masks, line: int, digits: Masks, places: Masks) -> int:
    first, step = span(size, line)
    unsolved = 0
    for place in range(size):
        digits[place] = state[first + place * step]
        unsolved += COUNT[digits[place]] > 1
    if unsolved < 4:
        return 0
    _lock(size, digits, 3)
    # Among five open squares or fewer, a hidden set is the other side of a naked one.
    if unsolved > 5:
        _transpose(size, digits, places)
        if _lock(size, places, 3):
            _transpose(size, places, digits)
    changed = 0
    for place in range(size):
        changed |= (state[first + place * step] != digits[place]) << place
        state[first + place * step] = digits[place]
    return _lines_touched(size, line, changed)


@compiled
def _x_wings(size: int, state: Masks, rows: Masks, columns: Masks) -> int:
    changed = 0
    for digit in range(size):
        for row in range(size):
            places = 0
            for column in range(size):
                places |= (state[row * size + column] >> digit & 1) << column
            rows[row] = places
        found = _lock(size, rows, 2)
        _transpose(size, rows, columns)
        if found | _lock(size, columns, 2):
            for square in range(size * size):
                if state[square] >> digit & 1 and not columns[square % size] >> square // size & 1:
                    state[square] ^= 1 << digit
                    changed |= lines_through(size, square)
    return changed


@compiled
def copy(source: Masks, target: Masks) -> None:
    for index in range(STATE_LENGTH):
        target[index] = source[index]


@compiled
def _is_solved(size: int, state: Masks) -> bool:
    spare = 0
    for square in range(size * size):
        spare |= state[square] & state[square] - 1
    return spare == 0


@compiled
def finishes(size: int, state: Masks, level: int, scratch: Masks) -> bool:
    """Takes a state from where the basic rules end to where the level's do. `scratch` has room for two more."""
    one, other = scratch[0], scratch[1]
    unsearched = (1 << 2 * size) - 1
    while not _is_solved(size, state):
        if level == EASY:
            return False
        changed = 0
        for line in range(2 * size):
            if unsearched >> line & 1:
                changed |= _pairs_and_triples(size, state, line, one, other)
        if not changed and level == X_WINGS:
            changed = _x_wings(size, state, one, other)
        if not changed:
            return False
        unsearched = propagate(size, state, changed)
    return True
