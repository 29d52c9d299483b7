"""`{% remember a b %}…{% endremember %}` draws its contents once for each a and b, which must be all that they read.

It is for a board's squares. Django's `{% cache %}` would take longer to fetch one than to draw it.
"""

from collections.abc import Hashable

from django import template
from django.template.base import FilterExpression, Parser, Token

MOST_KEPT = 8000

register = template.Library()


class Remembered(template.Node):
    def __init__(self, contents: template.NodeList, inputs: list[FilterExpression]) -> None:
        self.nodelist = contents
        self.inputs = inputs
        self.drawn: dict[Hashable, str] = {}

    def render(self, context: template.Context) -> str:
        values = (each.resolve(context) for each in self.inputs)
        key = tuple(tuple(value.values()) if isinstance(value, dict) else value for value in values)
        if (markup := self.drawn.get(key)) is None:
            if len(self.drawn) >= MOST_KEPT:
                self.drawn.clear()
            markup = self.drawn[key] = self.nodelist.render(context)
        return markup


@register.tag
def remember(parser: Parser, token: Token) -> Remembered:
    contents = parser.parse(("endremember",))
    parser.delete_first_token()
    return Remembered(contents, [parser.compile_filter(each) for each in token.split_contents()[1:]])
