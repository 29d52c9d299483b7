"""A drill is a position named by its address, so the server stores nothing and it survives a reload."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.boards.board import free_board
from play.boards.frames import Frame, reasons, where_to_look
from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, proved, read_numbers, read_playable
from play.learn.judging import judge
from play.learn.lessons import find_technique
from play.learn.positions import Position, exercise_at, read_position
from play.learn.visits import read_visit
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import encode, kind_of
from puzzles.kinds.teaching import Exercise
from puzzles.teaching.drills import pick_drill

WRONG = Frame("Not quite", "That move does not fit the solution. Have another go, or press Show why to see the step.")
OTHER = Frame(
    "Correct, but not this step",
    "Your move is right, but this technique finds a different one here. Look again, or press Show why to see it.",
)
SHORT_OF_AIM = Frame(
    "Right so far",
    "Your move is right, but it is not yet the one that we asked for. Keep going, or press Show why to see it.",
)
AIMED_TASK = "Make that move, and press Check."


@require_safe
@never_cache
def deal(request: HttpRequest, kind: Kind[Any], slug: str) -> HttpResponse:
    technique = find_technique(kind, slug)
    picked = pick_drill(kind, slug, SystemRandom())
    if picked is None:
        return render(request, "learn/no_drills.html", {"kind": kind, "technique": technique}, status=404)
    puzzle, entries = picked
    position = Position(encode(puzzle), entries)
    return redirect(reverse("drill", args=[slug, position.code], query=position.query()))


@require_safe
@rate_limit(per_minute=2400)
def try_again(request: HttpRequest, code: str) -> HttpResponse:
    """Works out a position's technique, which can differ between its versions, and opens its drill."""
    try:
        position = read_position(request, code)
        if turn := read_numbers(request, "turn"):
            position = position.turned(turn[0])
        technique = exercise_at(position).technique
    except Refusal as refusal:
        return _no_drill(request, refusal)
    attempt = read_visit(request).attempt
    query = position.query() | ({"from": attempt} if attempt else {})
    return redirect(reverse("drill", args=[technique, position.code], query=query))


@require_safe
@rate_limit(per_minute=2400)
def drill(request: HttpRequest, slug: str, code: str) -> HttpResponse:
    try:
        position = read_position(request, code)
        exercise = _exercise_of(slug, position)
    except Refusal as refusal:
        return _no_drill(request, refusal)
    kind = kind_of(read_playable(code))
    technique = kind.techniques[slug]
    visit = read_visit(request)
    # A review has already said where to look. Past the first level, the exercise is the pattern and not the search.
    shows_where = bool(position.aim or visit.attempt) or technique.level != kind.levels[0]
    context = {
        "board": free_board(code),
        "technique": technique,
        "visit": visit,
        "where": exercise.steps[0].where if shows_where else "",
        "task": AIMED_TASK if position.aim else exercise.notes_task,
        "start": {
            "entries": exercise.start,
            "byNotes": bool(exercise.notes_task),
            "look": exercise.steps[0].look if shows_where else (),
            "position": position.as_json(slug),
        },
    }
    return render(request, "learn/drill.html", context)


@require_safe
@rate_limit(per_minute=2400)
def verdict(request: HttpRequest, slug: str, code: str) -> HttpResponse:
    """On the board `answer`, made from the position `entries`."""
    puzzle, solution = proved(code)
    answer = check_entries(puzzle, read_numbers(request, "answer"))
    position = read_position(request, code)
    exercise = _exercise_of(slug, position)
    start, judged = exercise.start, judge(puzzle, solution, exercise, answer)
    openings = {
        "wrong": WRONG,
        "other": SHORT_OF_AIM if position.aim else OTHER,
        "none": where_to_look(puzzle, start, judged.explanation),
    }
    context = {
        "kind": kind_of(puzzle),
        "technique": kind_of(puzzle).techniques[slug],
        "visit": read_visit(request),
        "verdict": {"outcome": judged.outcome, "wrong": judged.wrong},
        "opening": openings.get(judged.outcome),
        "reasons": list(enumerate(reasons(puzzle, start, judged.explanation), 1)),
        "last": len(judged.explanation.steps),
    }
    return render(request, "learn/verdict.html", context)


def _exercise_of(slug: str, position: Position) -> Exercise:
    exercise = exercise_at(position)
    if exercise.technique != slug:
        raise Refusal("This position is not a drill of this technique.", status=404)
    return exercise


def _no_drill(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """A busy server is no fault of the position's."""
    if refusal.status == 429:
        raise refusal
    return render(request, "learn/not_a_drill.html", {"cause": refusal, "visit": read_visit(request)}, status=404)
