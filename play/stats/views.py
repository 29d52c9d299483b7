from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from puzzles.kinds.registry import KINDS, decode
from puzzles.starter import originals


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """The browser fills it in from the results that it holds, so it is as true offline."""
    levels = [
        {"slug": kind.slug, "name": kind.name, "presets": [(each.slug, each.label) for each in kind.presets.values()]}
        for kind in KINDS.values()
    ]
    return render(request, "stats/stats.html", {"levels": levels})


@require_safe
def solves(request: HttpRequest) -> HttpResponse:
    """The browser fills this in too."""
    return render(request, "stats/solves.html", {"kind_of_originals": decode(originals()[0]).kind})
