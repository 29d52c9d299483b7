from collections.abc import Callable
from functools import lru_cache
from html import escape

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzles.kinds.drawing import Box, Colour, Label, Line, Picture, Shape
from puzzles.kinds.registry import decode, kind_of
from puzzles.kinds.teaching import Step

register = template.Library()

Paint = Callable[[Colour | None, Colour | None, bool], str]
"""Gives the attributes for a fill, a stroke and whether that is dashed."""


@register.simple_tag
def picture(drawing: Picture, label: str = "") -> SafeString:
    """As SVG. With no label it is an ornament, which screen readers pass over."""
    role = format_html('role="img" aria-label="{}"', label) if label else SafeString('aria-hidden="true"')
    shapes = SafeString("".join(shape_svg(shape, _by_class) for shape in drawing.shapes))
    return format_html(
        '<svg class="picture" viewBox="0 0 {} {}" {}>{}</svg>', drawing.width, drawing.height, role, shapes
    )


@register.simple_tag
@lru_cache(maxsize=128)
def example(code: str, label: str = "", entries: str = "", lit: str = "") -> SafeString:
    """A board named by its code, with `entries` written as "slot=value …" and `lit` as "square …"."""
    puzzle = decode(code)
    kind = kind_of(puzzle)
    values = {int(slot): int(value) for slot, value in (pair.split("=") for pair in entries.split())}
    board = tuple(values.get(slot, 0) for slot in range(len(kind.limits(puzzle))))
    step = Step("", "", tuple(map(int, lit.split()))) if lit else None
    return picture(kind.picture(puzzle, board, step), label)


def shape_svg(shape: Shape, paint: Paint) -> str:
    """A picture has hundreds of shapes, and `format_html` would spend most of its time escaping their numbers."""
    match shape:
        case Box():
            size = f'width="{shape.width:g}" height="{shape.height:g}" rx="{shape.radius:g}"'
            ink = paint(shape.fill, shape.stroke, shape.dashed)
            return f'<rect x="{shape.x:g}" y="{shape.y:g}" {size} {ink} stroke-width="{shape.thickness:g}"/>'
        case Line():
            points = " ".join(f"{x:g},{y:g}" for x, y in shape.points)
            ink = paint(None, shape.stroke, shape.dashed)
            return f'<polyline points="{points}" {ink} stroke-width="{shape.thickness:g}"/>'
        case Label():
            font = f'font-size="{shape.size:g}" font-weight="{700 if shape.bold else 450}"'
            ink = paint(shape.fill, None, False)
            return f'<text x="{shape.x:g}" y="{shape.y:g}" {font} {ink}>{escape(shape.text)}</text>'


def _by_class(fill: Colour | None, stroke: Colour | None, dashed: bool) -> str:
    """So that a picture follows the page's theme."""
    classes = [fill and f"fill-{fill}", stroke and f"stroke-{stroke}", "dashed" if dashed else None]
    return f'class="{escape(" ".join(filter(None, classes)))}"'
