"""What the editor asks about the board that it has. Nothing is stored."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from play.enter.finding import examine_draft
from play.enter.finishing import finish_sketch
from play.enter.pasted import LONGEST_TEXT, TOO_LONG
from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from puzzles.kinds.registry import KINDS, kind_of
from puzzles.kinds.setting import CannotFinish, Sketch
from puzzles.kinds.terms import Unreadable


@require_POST
@rate_limit(per_minute=3000)
def verdict(request: HttpRequest) -> HttpResponse:
    sketch, _ = _read(request)
    finding = examine_draft(sketch.puzzle)
    marks = [{"square": square, "name": "open"} for square in finding.open_squares]
    marks += [{"square": clue.square, "name": f"spare-{clue.name}"} for clue in finding.survey.spare_clues]
    context = {"finding": finding, "beside_board": True}
    return JsonResponse(
        {
            "html": render_to_string("enter/finding.html", context, request),
            "summary": render_to_string("enter/summary.txt", context).strip(),
            "marks": marks,
        }
    )


@require_POST
@rate_limit(per_minute=120)
def finish(request: HttpRequest) -> HttpResponse:
    sketch, data = _read(request)
    kind = kind_of(sketch.puzzle)
    if data.get("level") not in kind.levels:
        raise Refusal("Choose one of the levels.")
    try:
        puzzle = finish_sketch(sketch, data["level"])
    except CannotFinish as reason:
        raise Refusal(str(reason), status=422) from None
    added = kind.setter_tools.count_clues(puzzle) - kind.setter_tools.count_clues(sketch.puzzle)
    return JsonResponse({"puzzle": kind.to_json(puzzle), "added": added})


def _read(request: HttpRequest) -> tuple[Sketch[Any], dict[str, Any]]:
    if len(request.body) > LONGEST_TEXT:
        raise Refusal(TOO_LONG, status=413)
    try:
        data = json.loads(request.body)
        kind = KINDS[data["kind"]]
    except (ValueError, RecursionError, KeyError, TypeError):
        raise Refusal("This is not a board from the editor.") from None
    try:
        return kind.setter_tools.read(data), data
    except Unreadable as error:
        raise Refusal(f"This board cannot be used: {error.cause.rstrip('.')}.") from None
