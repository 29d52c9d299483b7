"""Where things stand on a page, in millimetres."""

from dataclasses import dataclass
from math import ceil, prod

from puzzles.kinds.drawing import TILE, Picture

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""The columns and rows for each number of puzzles to a page."""
SOLUTIONS_GRID = (3, 4)

MARGIN, HEAD, FOOT, GUTTER = 15, 32, 20, 8
QR_SIDE = 20
STUB = QR_SIDE + 3
"""The strip beside or under a board, for its number and QR code."""
LARGEST_SQUARE = 26


@dataclass(frozen=True)
class Area:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


@dataclass(frozen=True)
class Placing:
    board: Area
    caption: Area
    qr: Area


def page_counts(count: int, per_page: int) -> dict[str, int]:
    return {"puzzles": ceil(count / per_page), "solutions": ceil(count / prod(SOLUTIONS_GRID))}


def places(paper: str, grid: tuple[int, int]) -> list[Area]:
    """In reading order."""
    (page_width, page_height), (columns, rows) = PAPERS[paper], grid
    across = (page_width - 2 * MARGIN + GUTTER) / columns
    down = (page_height - HEAD - FOOT + GUTTER) / rows
    return [
        Area(MARGIN + column * across, HEAD + row * down, across - GUTTER, down - GUTTER)
        for row in range(rows)
        for column in range(columns)
    ]


def fit(picture: Picture, room: Area) -> Area:
    scale = min(room.width / picture.width, room.height / picture.height, LARGEST_SQUARE / TILE)
    width, height = picture.width * scale, picture.height * scale
    return Area(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height)


def place_puzzle(picture: Picture, place: Area) -> Placing:
    """The strip goes on whichever side leaves the larger board."""
    above = fit(picture, Area(place.x, place.y, place.width, place.height - STUB))
    beside = fit(picture, Area(place.x, place.y, place.width - STUB, place.height))
    if beside.width > above.width or (beside.width == above.width and place.width > place.height):
        left = beside.right + STUB - QR_SIDE
        caption = Area(left, beside.y + 1, QR_SIDE, beside.height - STUB)
        return Placing(beside, caption, Area(left, beside.bottom - QR_SIDE - 1, QR_SIDE, QR_SIDE))
    top = above.bottom + STUB - QR_SIDE
    caption = Area(above.x + 1, top, above.width - STUB, QR_SIDE)
    return Placing(above, caption, Area(above.right - QR_SIDE - 1, top, QR_SIDE, QR_SIDE))
