"""The operator's choices. They are tags, since error pages and subject lines get no context processor."""

from urllib.parse import quote

from django import template
from django.conf import settings
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME


@register.simple_tag
def site_logo() -> str:
    """The name of a static file, or nothing for the fern."""
    return settings.SITE_LOGO


@register.simple_tag
def site_themes() -> dict[str, str]:
    return settings.SITE_THEMES


@register.simple_tag
def site_colour(name: str, theme: str = "light") -> str:
    return settings.SITE_COLOURS[theme][name]


@register.simple_tag
def contact_link() -> str:
    """Nothing, if the operator gave no address."""
    address = settings.CONTACT_EMAIL
    return address and format_html('<a href="mailto:{}">{}</a>', quote(address, safe="@"), address)


@register.simple_tag
def sign_up_is_open() -> bool:
    return not settings.SIGN_UP_CLOSED


@register.simple_tag
def has_sets() -> bool:
    return not settings.SETS_OFF


@register.simple_tag
def has_rooms() -> bool:
    return not settings.ROOMS_OFF
