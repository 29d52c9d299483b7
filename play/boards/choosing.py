"""From a kind's page to a board: its rules, the choice of a level, and the deal."""

from random import SystemRandom
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.boards.board import is_level
from play.boards.caching import same_for_everyone
from play.guards.refusals import Refusal
from puzzles.banks import dealing
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import encode

MOST_MET = 200


@require_safe
@same_for_everyone
def play(request: HttpRequest) -> HttpResponse:
    return render(request, "play/play.html")


@require_safe
@same_for_everyone
def choose(request: HttpRequest, kind: Kind[Any]) -> HttpResponse:
    return render(request, f"kinds/{kind.slug}/choose.html", {"kind": kind})


@require_safe
@same_for_everyone
def how_to_play(request: HttpRequest, kind: Kind[Any]) -> HttpResponse:
    return render(request, f"kinds/{kind.slug}/how_to_play.html", {"kind": kind})


@require_safe
@never_cache
def deal(request: HttpRequest, kind: Kind[Any], preset: str) -> HttpResponse:
    if preset not in kind.presets:
        raise Http404
    met = [fingerprint for fingerprint in request.GET.get("met", "").split(".") if fingerprint.isalnum()]
    hardest = kind.presets[preset].without_what_ifs if "no-what-ifs" in request.GET else ""
    dealt = dealing.deal(kind, kind.presets[preset], met[-MOST_MET:], SystemRandom(), hardest)
    if dealt is None and hardest:
        raise Refusal(
            "There are no puzzles of this level without what-ifs just now. "
            "Please try another size, or turn off “No what-ifs”.",
            status=404,
        )
    if dealt is None:
        raise Refusal("There are no puzzles of this level just now. Please try another.", status=404)
    if is_level(kind, kind.presets[preset]):
        return redirect("level", preset, encode(dealt))
    return redirect("puzzle", encode(dealt))
