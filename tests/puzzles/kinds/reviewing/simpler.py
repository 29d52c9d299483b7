"""Plain solvers, to show that a technique was needed: the simpler ones do not give the answer."""

from itertools import combinations

from tests.puzzles.kinds.reviewing.four_winds_reader import FourWindsReader
from tests.puzzles.kinds.reviewing.futoshiki_reader import FutoshikiReader

PATTERNS = ("naked-pair", "hidden-pair", "naked-triple", "hidden-triple", "x-wing")
AT_A_GLANCE = ("last-square", "only-digit", "only-place", "sign", "chain")


def given_without(technique, puzzle, board):
    """The new answers, by slot. Below a basic technique, only those that can be read straight off the board.

    What-ifs are not made here, so below a long one this finds too few.
    """
    found = (_futoshiki if puzzle.kind == "futoshiki" else _four_winds)(technique, puzzle, board)
    return {slot: value for slot, value in found.items() if value > board[slot]}


def _futoshiki(technique, puzzle, board):
    reader = FutoshikiReader(puzzle, board)
    could_be, every = reader.could_be, sorted(reader.all)
    rows, columns = ([reader.line(word, number) for number in every] for word in ("row", "column"))
    if technique in AT_A_GLANCE:
        rank, found = AT_A_GLANCE.index(technique), {}
        for line in rows + columns if rank else ():
            empty = [square for square in line if square not in reader.digits]
            for square in empty:
                elsewhere = set().union(*(could_be[other] for other in empty if other != square))
                if len(empty) == 1 or (rank > 1 and len(could_be[square]) == 1):
                    found[square] = min(could_be[square])
                elif rank > 2 and could_be[square] - elsewhere:
                    found[square] = min(could_be[square] - elsewhere)
        return found
    patterns = PATTERNS[: PATTERNS.index(technique)] if technique in PATTERNS else PATTERNS
    naked, hidden = (
        [1] + [2 + ("triple" in each) for each in patterns if word in each] for word in ("naked", "hidden")
    )
    before = None
    while before != (before := sum(map(len, could_be))):
        for small, large in puzzle.less:
            could_be[small] &= set(range(max(could_be[large])))
            could_be[large] -= set(range(min(could_be[small]) + 1))
        for line in rows + columns:
            for squares, digits in _locked({square: could_be[square] for square in line}, naked):
                for square in set(line) - squares:
                    could_be[square] -= digits
            places = {digit: {square for square in line if digit in could_be[square]} for digit in every}
            for digits, squares in _locked(places, hidden):
                for square in squares:
                    could_be[square] &= digits
        for lines, digit in [(lines, digit) for lines in (rows, columns) for digit in every if "x-wing" in patterns]:
            places = {
                at: {far for far, square in enumerate(line) if digit in could_be[square]}
                for at, line in enumerate(lines)
            }
            for own, crossing in _locked(places, [2]):
                for square in (lines[at][far] for at in set(places) - own for far in crossing):
                    could_be[square].discard(digit)
    return {square: min(left) for square, left in enumerate(could_be) if len(left) == 1 and not puzzle.givens[square]}


def _locked(options, counts):
    """Each group that has just as many options between them as members."""
    groups = (
        group for count in counts for group in combinations([k for k in options if len(options[k]) <= count], count)
    )
    spreads = [(set(group), set().union(*(options[member] for member in group))) for group in groups]
    return [(group, spread) for group, spread in spreads if len(group) == len(spread)]


def _four_winds(technique, puzzle, board):
    reader = FourWindsReader(puzzle, board)
    lengths, slots = reader.lengths, range(len(reader.rays))
    if technique == "one-way-in":
        return {}
    before = None
    while before != (before := lengths[:]):
        covered, reachers = reader.covered(), {}
        rooms = [reader.room(slot, covered) for slot in slots]
        for slot, ray in enumerate(reader.rays):
            reach = reader.count(slot) if technique in ("blocked", "spent") else lengths[slot] + rooms[slot]
            for length, square in enumerate(ray[:reach], 1):
                if square not in covered and (technique != "spent" or covered.isdisjoint(ray[before[slot] : length])):
                    reachers.setdefault(square, []).append((slot, length))
        forced = [ways[0] for ways in reachers.values() if len(ways) == 1]
        if technique == "line-what-if":
            others = [sum(rooms[slot - slot % 4 :][:4]) - rooms[slot] for slot in slots]
            forced += [(slot, lengths[slot] + reader.left(slot) - others[slot]) for slot in slots]
        for slot, length in forced:
            lengths[slot] = max(lengths[slot], length)
        if technique in ("blocked", "spent"):
            break
    return dict(enumerate(lengths))
