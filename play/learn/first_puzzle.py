"""A small board that teaches a kind's rules. The kind's first_puzzle.html names it and has the prompts."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from play.boards.board import free_board
from play.boards.caching import same_for_everyone
from puzzles.kinds.kind import Kind


@require_safe
@same_for_everyone
def first_puzzle(request: HttpRequest, kind: Kind[Any]) -> HttpResponse:
    code = render_to_string(f"kinds/{kind.slug}/first_puzzle.html#puzzle").strip()
    return render(request, "learn/first_puzzle.html", {"board": free_board(code)})
