"""A small board that teaches a kind's rules. The kind's first_puzzle.html names it and has the prompts."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from play.boards.board import free_board
from play.boards.caching import same_for_everyone
from play.guards.untrusted import proved
from puzzles.kinds.kind import Kind


@require_safe
@same_for_everyone
def first_puzzle(request: HttpRequest, kind: Kind[Any]) -> HttpResponse:
    code = render_to_string(f"kinds/{kind.slug}/first_puzzle.html#puzzle").strip()
    return render(request, "learn/first_puzzle.html", {"board": free_board(code), "wrong": wrong_values(kind, code)})


@cache
def wrong_values(kind: Kind[Any], code: str) -> list[list[int]]:
    """For each slot, so that the page can answer a wrong move at once."""
    puzzle, solution = proved(code)
    limits = kind.limits(puzzle)

    def is_wrong(slot: int, value: int) -> bool:
        entries = tuple(value if each == slot else 0 for each in range(len(limits)))
        return bool(kind.mistakes(puzzle, solution, entries))

    return [[value for value in range(limit + 1) if is_wrong(slot, value)] for slot, limit in enumerate(limits)]
