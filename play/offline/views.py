"""The server's part in offline play: the service worker, and the page that lists what a browser should keep."""

import re
from functools import cache
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django_htmx.jinja import htmx_script

from puzzles.banks.schedule import ROTATION, SERIES
from puzzles.kinds.registry import KINDS


@require_safe
@cache_control(public=True, max_age=3600)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker sees only the addresses below its own."""
    if settings.DEBUG:
        raise Http404  # A cached file would hide its edits.
    script = settings.STATICFILES_DIRS[-1] / "js" / "offline" / "worker.js"
    return HttpResponse(script.read_bytes(), content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "offline.html", {"plan": plan()})


@cache
def plan() -> dict[str, Any]:
    """Beside boards, a browser keeps no page that is not named here."""
    root = settings.STATICFILES_DIRS[-1]
    files = [file.relative_to(root).as_posix() for file in root.rglob("*") if file.suffix in {".js", ".css", ".svg"}]
    files += filter(None, [settings.SITE_LOGO, *settings.SITE_THEMES.values()])
    dailies = {reverse("daily", args=[slug]): reverse("daily", args=[slug]) + "{day}/" for slug in SERIES}
    return {
        "files": sorted(files) + re.findall(f'src="{settings.STATIC_URL}(.*?)"', htmx_script()),
        "pages": [
            *(reverse(name, args=[kind]) for name in ("choose", "how-to-play") for kind in KINDS),
            *map(reverse, ("play", "practice", "stats", "settings", "sign-out", "solves")),
        ],
        "lessons": [
            *map(reverse, ("review", "learn", "train")),
            *(reverse("lesson", args=[slug, each]) for slug, kind in KINDS.items() for each in kind.techniques),
            *(reverse("first-puzzle", args=[slug]) for slug in KINDS),
        ],
        "dated": {"/": "/?day={day}", reverse("daily"): dailies[reverse("daily", args=[ROTATION])], **dailies},
        "after": {slug: {each.slug: each.after for each in kind.presets.values()} for slug, kind in KINDS.items()},
    }
