"""Train. The browser deals a round from its own records, so the page is the same for everyone."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.boards.caching import same_for_everyone
from play.learn.visits import ROUND_LENGTH
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS


@require_safe
@same_for_everyone
def train(request: HttpRequest) -> HttpResponse:
    techniques = [technique for kind in KINDS.values() for technique in _techniques(kind)]
    return render(request, "training/train.html", {"techniques": techniques, "places": range(ROUND_LENGTH)})


def _techniques(kind: Kind[Any]) -> list[dict[str, Any]]:
    return [
        {
            "kind": kind.slug,
            "slug": slug,
            "name": technique.name,
            "level": kind.levels.index(technique.level),
            "order": order,
            "lesson": reverse("lesson", args=[kind.slug, slug]),
        }
        for order, (slug, technique) in enumerate(kind.techniques.items())
    ]
