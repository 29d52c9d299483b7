"""A board's clues as an image file. Nothing here sees a solution, so no image can show one."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import resvg_py
from django.conf import settings

from play.guards.untrusted import read_playable
from puzzles.kinds.drawing import Colour, Label, Picture, Shape
from puzzles.kinds.registry import kind_of
from puzzles.templatetags.pictures import shape_svg

FONT = Path(__file__).parent / "font" / "Inter-Bold-ASCII.otf"
"""A server may have no fonts of its own."""
MARGIN = 20
LONGEST_SIDE = 1200
PREVIEW_WIDTH, PREVIEW_HEIGHT = 1200, 630
PREVIEW_BOARD = 570
"""The board's longer side. It fits the square that some apps cut from the middle of a preview."""
BASELINE = 0.36
"""How far below a label's centre it lies, as a share of its size. Not every program knows `dominant-baseline`."""


def board_svg(code: str) -> str:
    picture = _picture(code)
    width, height = picture.width + 2 * MARGIN, picture.height + 2 * MARGIN
    scale = LONGEST_SIDE / max(width, height)
    return _svg(picture, scale, round(width * scale), round(height * scale), "card")


@lru_cache(maxsize=32)
def board_png(code: str) -> bytes:
    return _png(board_svg(code))


@lru_cache(maxsize=64)
def preview_png(code: str) -> bytes:
    picture = _picture(code)
    scale = PREVIEW_BOARD / max(picture.width, picture.height)
    return _png(_svg(picture, scale, PREVIEW_WIDTH, PREVIEW_HEIGHT, "paper"))


def _picture(code: str) -> Picture:
    """Raises NoGame. The limit on a board's size is what bounds the drawing."""
    puzzle = read_playable(code)
    return kind_of(puzzle).picture(puzzle)


def _png(svg: str) -> bytes:
    return resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=[str(FONT)])


def _svg(picture: Picture, scale: float, width: int, height: int, ground: Colour) -> str:
    """The picture in the middle of a sheet. It has attributes and no styles, which some editors would drop."""
    size = f'width="{width}" height="{height}"'
    left, top = (width - picture.width * scale) / 2, (height - picture.height * scale) / 2
    placing = f"translate({left:g} {top:g}) scale({scale:g})"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">',
            f'<rect {size} fill="{_palette()[ground]}"/>',
            f'<g transform="{placing}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
            ' font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle">',
            *(shape_svg(_on_baseline(shape), _by_value) for shape in picture.shapes),
            "</g>\n</svg>\n",
        ]
    )


def _on_baseline(shape: Shape) -> Shape:
    return replace(shape, y=shape.y + BASELINE * shape.size) if isinstance(shape, Label) else shape


def _by_value(fill: Colour | None, stroke: Colour | None, dashed: bool) -> str:
    colours = [f'{name}="{_palette()[colour]}"' for name, colour in (("fill", fill), ("stroke", stroke)) if colour]
    return " ".join([*colours, 'stroke-dasharray="7 9"'] if dashed else colours)


@cache
def _palette() -> dict[Colour, str]:
    """The light theme's colours. The first of each name is the site's own, and later ones are accents."""
    css = (settings.STATICFILES_DIRS[-1] / "css" / "palette.css").read_text(encoding="utf-8")
    colours = dict(reversed(re.findall(r"--([\w-]+): var\(--light, (#\w+)\)", css)))
    return colours | settings.SITE_COLOURS["light"]
