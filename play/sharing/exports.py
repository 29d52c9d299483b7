"""The ways to take a board elsewhere: as an image, as another program's text, or in a frame."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from play.guards.rate_limits import rate_limit
from play.guards.untrusted import read_playable
from play.sharing import images
from play.sharing.addresses import site_address
from puzzles.banks.schedule import SERIES
from puzzles.kinds.registry import kind_of

# A code always means the same clues, so only a new look can change its image.
KEEP_FOR_A_WEEK = {"Cache-Control": "public, max-age=604800"}


@require_safe
def choices(request: HttpRequest, code: str) -> HttpResponse:
    """`?series=` also offers a frame that follows that daily."""
    puzzle = read_playable(code)
    kind, series = kind_of(puzzle), SERIES.get(request.GET.get("series", ""))
    context = {"code": code, "kind": kind, "series": series, "line": kind.write_line(puzzle)}
    return render(request, "sharing/choices.html", context | {"site": site_address(request)})


@require_safe
@rate_limit(per_minute=240)
def svg(request: HttpRequest, code: str) -> HttpResponse:
    return _download(code, images.board_svg(code), "svg", "image/svg+xml")


@require_safe
@rate_limit(per_minute=240)
def png(request: HttpRequest, code: str) -> HttpResponse:
    return _download(code, images.board_png(code), "png", "image/png")


@require_safe
@rate_limit(per_minute=240)
def preview(request: HttpRequest, code: str) -> HttpResponse:
    return HttpResponse(images.preview_png(code), content_type="image/png", headers=KEEP_FOR_A_WEEK)


def _download(code: str, content: str | bytes, suffix: str, content_type: str) -> HttpResponse:
    puzzle = read_playable(code)
    kind = kind_of(puzzle)
    name = f"{kind.slug}-{puzzle.columns}x{puzzle.rows}-{kind.fingerprint(puzzle)[:6]}.{suffix}"
    headers = KEEP_FOR_A_WEEK | {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=content_type, headers=headers)
