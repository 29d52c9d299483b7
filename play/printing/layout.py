"""Where things stand on a page, in millimetres."""

from dataclasses import dataclass, replace
from math import ceil, prod

from play.printing.booklet import Booklet
from puzzles.kinds.drawing import TILE, Picture

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""The columns and rows for each number of puzzles to a page."""
LARGEST_SMALL_SOLUTION = 12
"""The longest side of a board whose solution can be read at twelve to a page."""

MARGIN, TOP, FOOT, GUTTER = 15, 12, 20, 8
USUAL_HEAD, HEADING = 36, 7
QR_SIDE, QR_GAP, CAPTION = 20, 3, 28
SMALLEST_DOT = 0.4
"""Of a QR code that a phone can read from an office printer's page."""
SMALLEST_SQUARE, LARGEST_SQUARE = 5, 26
NARROWEST_HEADING = 80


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
    heading: Area
    board: Area
    caption: Area
    qr: Area


def solutions_grid(booklet: Booklet) -> tuple[int, int]:
    return (3, 4) if booklet.longest_side <= LARGEST_SMALL_SOLUTION else (2, 2)


def page_counts(booklet: Booklet, count: int) -> dict[str, int]:
    return {
        "puzzles": ceil(count / booklet.per_page) * booklet.has_puzzles,
        "solutions": ceil(count / prod(solutions_grid(booklet))) * booklet.has_solutions,
    }


def cramped_side(booklet: Booklet) -> int:
    """The longest side of a board, if its squares would be too small for a pencil. Otherwise 0."""
    side = booklet.longest_side or 1
    place = places(booklet.paper, GRIDS[booklet.per_page], USUAL_HEAD)[0]
    placing = place_puzzle(Picture(TILE * side, TILE * side, ()), place, HEADING, QR_SIDE * booklet.has_qr_codes)
    return side if placing.board.width < side * SMALLEST_SQUARE else 0


def places(paper: str, grid: tuple[int, int], head: float) -> list[Area]:
    """In reading order, below the page's head."""
    (page_width, page_height), (columns, rows) = PAPERS[paper], grid
    across = (page_width - 2 * MARGIN + GUTTER) / columns
    down = (page_height - head - FOOT + GUTTER) / rows
    return [
        Area(MARGIN + column * across, head + row * down, across - GUTTER, down - GUTTER)
        for row in range(rows)
        for column in range(columns)
    ]


def qr_side(dots: int) -> float:
    return max(QR_SIDE, dots * SMALLEST_DOT)


def place_puzzle(picture: Picture, place: Area, heading: float, qr: float) -> Placing:
    """Under a heading of that height. The strip for the QR code goes on whichever side leaves the larger board."""
    strip = qr and qr + QR_GAP
    room = Area(place.x, place.y + heading, place.width, place.height - heading)
    above = _fit(picture, replace(room, height=room.height - strip))
    beside = _fit(picture, replace(room, width=room.width - strip))
    if beside.width > above.width or (beside.width == above.width and place.width > place.height):
        board, left = beside, beside.right + QR_GAP
        # Even beside a low board, the caption has room above the code.
        code = Area(left, max(board.bottom - qr - 1, board.y + 12), qr, qr)
        caption = Area(left, board.y, qr, code.y - board.y - 2)
    else:
        board = above
        code = Area(max(board.right - 1, board.x + CAPTION + QR_GAP + qr) - qr, board.bottom + QR_GAP, qr, qr)
        caption = Area(code.x - QR_GAP - CAPTION, code.y, CAPTION, qr)
    return Placing(Area(board.x, place.y, place.right - board.x, heading), board, caption, code)


def _fit(picture: Picture, room: Area) -> Area:
    """At the top, so that a row's headings line up, and centred as far as a long heading allows."""
    scale = min(room.width / picture.width, room.height / picture.height, LARGEST_SQUARE / TILE)
    width, height = picture.width * scale, picture.height * scale
    return Area(room.x + max(0, room.width - max(width, NARROWEST_HEADING)) / 2, room.y, width, height)
