"""A board as plain shapes, so that one drawing serves pages, lessons and print.

Square (row, column) owns the tile from (column, row) × TILE, so a picture can lie exactly over the playable board.
"""

from dataclasses import dataclass
from typing import ClassVar

TILE = 100

Colour = str
"""A name from the palette: paper, card, ink, soft, edge, grid, fern, tint, given, wrong, lit, wind-0 to wind-7."""


@dataclass(frozen=True)
class Box:
    """A rectangle; with a radius of half its side, a circle."""

    shape: ClassVar[str] = "box"
    x: float
    y: float
    width: float
    height: float
    radius: float = 0
    fill: Colour | None = None
    stroke: Colour | None = None
    thickness: float = 2
    dashed: bool = False


@dataclass(frozen=True)
class Line:
    """Through the points, with round ends and corners."""

    shape: ClassVar[str] = "line"
    points: tuple[tuple[float, float], ...]
    stroke: Colour
    thickness: float
    dashed: bool = False


@dataclass(frozen=True)
class Label:
    """ASCII text, centred on (x, y)."""

    shape: ClassVar[str] = "label"
    x: float
    y: float
    text: str
    size: float
    fill: Colour = "ink"
    bold: bool = False


Shape = Box | Line | Label


@dataclass(frozen=True)
class Picture:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    """Back to front."""
