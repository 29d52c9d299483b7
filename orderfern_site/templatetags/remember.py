"""`{% remember square in row %}…{% endremember %}` is a loop that draws each different square only once, for good.

Its contents see nothing but the square, which must be hashable. Django's `{% cache %}` would take longer to fetch one
than to draw it.
"""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.base import FilterExpression, Parser, Token

MOST_KEPT = 8000

register = template.Library()


class Remembered(template.Node):
    def __init__(self, name: str, items: FilterExpression, contents: template.NodeList) -> None:
        self.name = name
        self.items = items
        self.nodelist = contents
        self.drawn = lru_cache(MOST_KEPT)(self.draw)

    def draw(self, item: Hashable, within: template.Template) -> str:
        context = template.Context({self.name: item}, use_l10n=False)
        with context.bind_template(within):
            return self.nodelist.render(context)

    def render(self, context: template.Context) -> str:
        within = context.render_context.template
        return "".join([self.drawn(item, within) for item in self.items.resolve(context)])


@register.tag
def remember(parser: Parser, token: Token) -> Remembered:
    _, name, _, items = token.split_contents()
    contents = parser.parse(("endremember",))
    parser.delete_first_token()
    return Remembered(name, parser.compile_filter(items), contents)
