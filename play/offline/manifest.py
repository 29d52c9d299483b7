"""What a browser needs to install the site as an app."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from play.boards.caching import same_for_everyone
from puzzles.kinds.registry import KIND_NAMES


@require_safe
@same_for_everyone
def manifest(request: HttpRequest) -> HttpResponse:
    paper = settings.SITE_COLOURS["light"]["paper"]
    app = {
        "id": "/",
        "name": settings.SITE_NAME,
        "description": f"{KIND_NAMES}: logic puzzles with exactly one solution and no guessing.",
        "lang": "en-GB",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [_icon("icon", 192), _icon("icon", 512), _icon("maskable", 512) | {"purpose": "maskable"}],
    }
    return JsonResponse(app, content_type="application/manifest+json")


def _icon(name: str, size: int) -> dict[str, str]:
    return {"src": static(f"app/{name}-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
