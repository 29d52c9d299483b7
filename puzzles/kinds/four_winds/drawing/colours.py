"""A colour for each number, distinct along every row and column. Only the clues count, so colour gives nothing away."""

from collections import Counter
from math import inf

from puzzles.kinds.four_winds.puzzle import FourWinds

PALETTE = range(8)
ROW, COLUMN = 0, 1

Place = tuple[int, int]


def colours(puzzle: FourWinds) -> list[int]:
    places = [divmod(square, puzzle.columns) for square in puzzle.numbers]
    fullest = max(Counter((axis, place[axis]) for place in places for axis in (ROW, COLUMN)).values())
    chosen: dict[Place, int] = {}
    for place in places:
        colour, repeats = _most_distant(chosen, place)
        if repeats and fullest <= len(PALETTE):
            in_row, in_column = (set(_along(chosen, place, axis)) for axis in (ROW, COLUMN))
            _free_in_column(chosen, place, min(in_column - in_row), min(in_row - in_column))
            colour, _ = _most_distant(chosen, place)
        chosen[place] = colour
    return list(chosen.values())


def _along(chosen: dict[Place, int], place: Place, axis: int) -> dict[int, Place]:
    """Where each colour is in this place's row or column."""
    return {colour: other for other, colour in chosen.items() if other[axis] == place[axis]}


def _most_distant(chosen: dict[Place, int], place: Place) -> tuple[int, bool]:
    """The colour whose nearest twin is furthest off, in line first and then anywhere; and whether one is in line."""
    in_line, anywhere = [inf] * len(PALETTE), [inf] * len(PALETTE)
    row, column = place
    for (other_row, other_column), colour in chosen.items():
        distance = abs(other_row - row) + abs(other_column - column)
        if distance < anywhere[colour]:
            anywhere[colour] = distance
        if other_row == row or other_column == column:
            in_line[colour] = min(in_line[colour], distance)
    distances = list(zip(in_line, anywhere, strict=True))
    best = distances.index(max(distances))
    return best, in_line[best] < inf


def _free_in_column(chosen: dict[Place, int], place: Place, wanted: int, spare: int) -> None:
    """Swaps two colours along their zigzag of columns and rows, which never returns to this row (Kőnig's theorem)."""
    swaps: dict[Place, int] = {}
    axis = COLUMN
    while following := _along(chosen, place, axis).get(wanted):
        swaps[following] = spare
        place, axis, wanted, spare = following, 1 - axis, spare, wanted
    chosen.update(swaps)
