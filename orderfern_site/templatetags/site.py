from collections.abc import Iterable
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString

from puzzles.banks.schedule import SERIES
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KIND_NAMES, KINDS
from puzzles.wording import clock_time

register = template.Library()
register.filter(clock_time)


@register.simple_tag
def all_kinds() -> Iterable[Kind[Any]]:
    return KINDS.values()


@register.simple_tag
def kind_names() -> str:
    return KIND_NAMES


@register.simple_tag
@cache
def board_names() -> SafeString:
    """The names from which a script words a saved game's title, with or without a connection."""
    names = {f"series:{slug}": series.name for slug, series in SERIES.items()}
    for kind in KINDS.values():
        names[f"kind:{kind.slug}"] = kind.name
        names[f"letter:{kind.letter}"] = kind.slug
        names |= {f"preset:{kind.slug}:{slug}": preset.label for slug, preset in kind.presets.items()}
    return json_script(names, "board-names")


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("images/icons.svg"), name
    )


@register.simple_tag
def emblem(slug: str) -> SafeString:
    """Of a kind or of a daily series, in its colour."""
    return format_html('<span class="emblem" data-accent="{}">{}</span>', slug, icon(slug))


@register.inclusion_tag("places.html")
def places(here: str = "") -> dict[str, str]:
    return {"here": here}


@register.simple_tag
@cache
def preload(*folders: str, but: str = "") -> SafeString:
    """Names the modules of these folders at once, where the browser would find them an import at a time."""
    root = settings.STATICFILES_DIRS[-1]
    files = sorted(root.glob("/".join(["js", *folders, "*.js"])))
    urls = ((static(file.relative_to(root).as_posix()),) for file in files if file.stem != but)
    return format_html_join("", '<link rel="modulepreload" href="{}">', urls)
