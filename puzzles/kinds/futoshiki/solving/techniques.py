"""The rules that a player reasons with. They define the levels, and feed hints and explanations.

A basic rule returns all that it rules out, anywhere on the board; `trail` recovers the cause of any one removal
when an explanation needs it. The rarer patterns come as deductions that carry their cause.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

from puzzles.kinds.futoshiki.solving.candidates import Axis, Board, Candidates, each, union

SHORT_WHAT_IF = 4
"""The rounds within which a Hard puzzle's what-if must fail."""


@dataclass(frozen=True)
class Deduction:
    technique: str
    removes: Candidates
    rests_on: Candidates
    """The candidates that must have gone before."""
    key: Candidates
    """What it turns on: the digit placed or assumed, a pattern's candidates, or the bounds along a chain."""
    houses: Candidates = 0
    """The houses that it reasons about."""
    chain: tuple[int, ...] = ()
    """Squares joined by signs, from the one that loses candidates to the one that sets the bound."""
    story: tuple["Deduction", ...] = ()
    """What would follow from a what-if, up to the house that is left empty."""


Finder = Callable[[Board, Candidates], Iterator[Deduction]]


def only_digit(board: Board, candidates: Candidates) -> Candidates:
    """A square with one candidate takes it, and that digit leaves both its lines."""
    cube = board.cube
    taken = cube.in_square.alone(candidates)
    return candidates & (cube.in_row.rivals(taken) | cube.in_column.rivals(taken))


def only_place(board: Board, candidates: Candidates) -> Candidates:
    cube = board.cube
    return candidates & cube.in_square.rivals(cube.in_row.alone(candidates) | cube.in_column.alone(candidates))


def signs(board: Board, candidates: Candidates) -> Candidates:
    """For a < b, a stays below b's largest candidate, and b above a's smallest."""
    below, above = board.cube.inner_bounds(candidates)
    too_large, too_small = below ^ board.cube.everything, above ^ board.cube.everything
    ruled_out = 0
    for shift, rising, falling in board.signs:
        ruled_out |= too_large >> shift & rising | too_small >> shift & falling
        ruled_out |= (too_small & rising | too_large & falling) << shift
    return candidates & ruled_out


BASIC_RULES = {"only-digit": only_digit, "sign": signs, "only-place": only_place}


def naked_pairs(board: Board, candidates: Candidates) -> Iterator[Deduction]:
    return _naked("naked-pair", 2, board, candidates)


def hidden_pairs(board: Board, candidates: Candidates) -> Iterator[Deduction]:
    return _hidden("hidden-pair", 2, board, candidates)


def naked_triples(board: Board, candidates: Candidates) -> Iterator[Deduction]:
    return _naked("naked-triple", 3, board, candidates)


def hidden_triples(board: Board, candidates: Candidates) -> Iterator[Deduction]:
    return _hidden("hidden-triple", 3, board, candidates)


def x_wings(board: Board, candidates: Candidates) -> Iterator[Deduction]:
    in_square, in_row, in_column = board.cube.axes
    yield from _locked("x-wing", 2, candidates, in_row, in_column, in_square)
    yield from _locked("x-wing", 2, candidates, in_column, in_row, in_square)


PAIRS_AND_TRIPLES: tuple[Finder, ...] = (naked_pairs, hidden_pairs, naked_triples, hidden_triples)


def _naked(technique: str, count: int, board: Board, candidates: Candidates) -> Iterator[Deduction]:
    in_square, in_row, in_column = board.cube.axes
    yield from _locked(technique, count, candidates, in_square, in_row, in_column)
    yield from _locked(technique, count, candidates, in_square, in_column, in_row)


def _hidden(technique: str, count: int, board: Board, candidates: Candidates) -> Iterator[Deduction]:
    in_square, in_row, in_column = board.cube.axes
    yield from _locked(technique, count, candidates, in_row, in_square, in_column)
    yield from _locked(technique, count, candidates, in_column, in_square, in_row)


def _locked(
    technique: str, count: int, candidates: Candidates, own: Axis, crossing: Axis, layers: Axis
) -> Iterator[Deduction]:
    """When `count` houses have all their candidates in as many crossing houses, they use those up.

    Pairs, triples and the X-wing are this one pattern, seen from different sides of the cube.
    """
    narrow = own.holding(candidates, count)
    for layer in layers.offsets:
        starts = narrow >> layer & crossing.first_house
        if starts.bit_count() < count:
            continue
        plane = candidates >> layer
        members = [(1 << at, plane >> at & own.first_house) for at in crossing.offsets if starts >> at & 1]
        for group in combinations(members, count):
            spread = group[0][1] | group[1][1] | group[-1][1]
            if spread.bit_count() == count:
                houses = sum(start for start, _ in group) * own.first_house << layer
                used_up = spread * crossing.first_house << layer
                if removes := candidates & used_up & ~houses:
                    yield Deduction(technique, removes, houses & ~used_up, candidates & houses, houses)


def short_what_ifs(board: Board, candidates: Candidates) -> Iterator[Candidates]:
    """Each candidate that is one of its square's two, and soon fails when assumed."""
    return (guess for guess in each(board.cube.in_square.in_twos(candidates)) if fails_soon(board, candidates, guess))


def fails_soon(board: Board, candidates: Candidates, guess: Candidates, rounds: int = SHORT_WHAT_IF) -> bool:
    """Whether the basic rules contradict the guess. In a round, each sees the candidates as they stood at its start."""
    in_square, in_row, in_column = board.cube.axes
    candidates ^= candidates & in_square.rivals(guess)
    for _ in range(rounds):
        if in_row.empty_starts(candidates) or in_column.empty_starts(candidates):
            return True
        removed = union(rule(board, candidates) for rule in BASIC_RULES.values())
        if not removed:
            break
        candidates ^= removed
        if in_square.empty_starts(candidates):
            return True
    return False
