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
        in_row, in_column = (set(_along(chosen, place, axis)) for axis in (ROW, COLUMN))
        if len(in_row | in_column) == len(PALETTE) >= fullest:
            _free_in_column(chosen, place, min(in_column - in_row), min(in_row - in_column))
        chosen[place] = _most_distant(chosen, place)
    return list(chosen.values())


def _along(chosen: dict[Place, int], place: Place, axis: int) -> dict[int, Place]:
    """Where each colour is in this place's row or column."""
    return {colour: other for other, colour in chosen.items() if other[axis] == place[axis]}


def _most_distant(chosen: dict[Place, int], place: Place) -> int:
    """The colour whose nearest twin is furthest off: in the same row or column first, then anywhere."""
    in_line, anywhere = [inf for _ in PALETTE], [inf for _ in PALETTE]
    for other, colour in chosen.items():
        down, across = abs(other[ROW] - place[ROW]), abs(other[COLUMN] - place[COLUMN])
        anywhere[colour] = min(anywhere[colour], down + across)
        if not (down and across):
            in_line[colour] = min(in_line[colour], down + across)
    return max(PALETTE, key=lambda colour: (in_line[colour], anywhere[colour]))


def _free_in_column(chosen: dict[Place, int], place: Place, wanted: int, spare: int) -> None:
    """Swaps two colours along their zigzag of columns and rows, which never returns to this row (Kőnig's theorem)."""
    swaps: dict[Place, int] = {}
    axis = COLUMN
    while following := _along(chosen, place, axis).get(wanted):
        swaps[following] = spare
        place, axis, wanted, spare = following, 1 - axis, spare, wanted
    chosen.update(swaps)
