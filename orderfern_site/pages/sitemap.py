from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from orderfern_site.pages.views import own_pages
from play.sets.finding import listed_addresses
from puzzles.banks.schedule import SERIES
from puzzles.kinds.registry import KINDS


class Pages(Sitemap):  # type: ignore[type-arg]
    """The pages that stay. Single puzzles are endless, and past dailies are reached from their calendars."""

    def items(self) -> list[str]:
        return [
            *map(reverse, ("home", "play", "practice", "learn", "enter", "print", "about", "privacy")),
            *(reverse(name, args=[kind]) for kind in KINDS for name in ("choose", "how-to-play", "first-puzzle")),
            *(reverse(name, args=[series]) for series in SERIES for name in ("daily", "calendar")),
            *(reverse("lesson", args=[slug, each]) for slug, kind in KINDS.items() for each in kind.techniques),
            *(reverse("own-page", args=[slug]) for slug in own_pages()),
            *listed_addresses(),
        ]

    def location(self, item: str) -> str:
        return item

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(settings.PUBLIC_URL).scheme or super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.PUBLIC_URL).netloc or super().get_domain(site)
