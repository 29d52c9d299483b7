from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from puzzles.kinds.drawing import Box, Label, Line, Picture, Shape
from puzzles.kinds.registry import decode, kind_of
from puzzles.kinds.teaching import Step

register = template.Library()


@register.simple_tag
def picture(drawing: Picture, label: str = "") -> SafeString:
    """As SVG. With no label it is an ornament, which screen readers pass over."""
    role = format_html('role="img" aria-label="{}"', label) if label else SafeString('aria-hidden="true"')
    shapes = format_html_join("", "{}", ((_svg(shape),) for shape in drawing.shapes))
    return format_html(
        '<svg class="picture" viewBox="0 0 {} {}" {}>{}</svg>', drawing.width, drawing.height, role, shapes
    )


@register.simple_tag
def example(code: str, label: str = "", entries: str = "", lit: str = "") -> SafeString:
    """A board named by its code, with `entries` written as "slot=value …" and `lit` as "square …"."""
    puzzle = decode(code)
    kind = kind_of(puzzle)
    values = {int(slot): int(value) for slot, value in (pair.split("=") for pair in entries.split())}
    board = tuple(values.get(slot, 0) for slot in range(len(kind.limits(puzzle))))
    step = Step("", "", tuple(map(int, lit.split()))) if lit else None
    return picture(kind.picture(puzzle, board, step), label)


def _svg(shape: Shape) -> SafeString:
    match shape:
        case Box():
            box = _attributes(x=shape.x, y=shape.y, width=shape.width, height=shape.height, rx=shape.radius)
            return format_html("<rect {} {}/>", box, _paint(shape, shape.fill))
        case Line():
            points = " ".join(f"{x:g},{y:g}" for x, y in shape.points)
            return format_html('<polyline points="{}" {}/>', points, _paint(shape, None))
        case Label():
            place = _attributes(x=shape.x, y=shape.y, font_size=shape.size, font_weight=700 if shape.bold else 450)
            return format_html('<text {} class="fill-{}">{}</text>', place, shape.fill, shape.text)


def _paint(shape: Box | Line, fill: str | None) -> SafeString:
    """Colours go by class, so that a picture follows the page's theme."""
    classes = [fill and f"fill-{fill}", shape.stroke and f"stroke-{shape.stroke}", "dashed" if shape.dashed else None]
    return format_html('class="{}" stroke-width="{}"', " ".join(filter(None, classes)), f"{shape.thickness:g}")


def _attributes(**numbers: Any) -> SafeString:
    return format_html_join(" ", '{}="{}"', ((name.replace("_", "-"), f"{value:g}") for name, value in numbers.items()))
