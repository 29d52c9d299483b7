"""The path through a kind's techniques, and a lesson for each. The kind's lessons.html has the words and the boards."""

from dataclasses import replace
from functools import cache
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from play.boards.caching import same_for_everyone
from play.boards.frames import Frame, reasons, where_to_look
from play.learn.examples import Example, example_of
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.kinds.teaching import LevelLabel, Technique
from puzzles.teaching.solving import solving_path

LONGEST_EXAMPLE = 30
"""An argument of more steps is shown without the groundwork that other techniques do."""


@require_safe
@same_for_everyone
def learn(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/index.html", {"paths": [(kind, _path(kind)) for kind in KINDS.values()]})


@require_safe
@same_for_everyone
def lesson(request: HttpRequest, kind: Kind[Any], slug: str) -> HttpResponse:
    technique = find_technique(kind, slug)
    course = [None, *kind.techniques.values(), None]
    place = course.index(technique)
    context = {
        "kind": kind,
        "technique": technique,
        "level": kind.level_labels[technique.level],
        "number": place,
        "example": example_of(kind, slug),
        "frames": worked_example(kind, slug),
        "previous": course[place - 1],
        "next": course[place + 1],
    }
    return render(request, "learn/lesson.html", context)


def _path(kind: Kind[Any]) -> dict[LevelLabel, list[tuple[Technique, Example]]]:
    path: dict[LevelLabel, list[tuple[Technique, Example]]] = {}
    for slug, technique in kind.techniques.items():
        path.setdefault(kind.level_labels[technique.level], []).append((technique, example_of(kind, slug)))
    return path


def find_technique(kind: Kind[Any], slug: str) -> Technique:
    if slug not in kind.techniques:
        raise Http404
    return kind.techniques[slug]


@cache
def worked_example(kind: Kind[Any], slug: str) -> list[Frame]:
    """The shortest use of the technique in solving the lesson's puzzle, so a lesson says just what Explain would."""
    path = solving_path(render_to_string(f"kinds/{kind.slug}/lessons.html#{slug}-puzzle").strip())
    use = min((move for move in path if move.technique.slug == slug), key=lambda move: len(move.explanation.steps))
    explanation = use.explanation
    if len(explanation.steps) > LONGEST_EXAMPLE:
        own_steps = tuple(step for step in explanation.steps if step.technique == slug)
        return reasons(use.puzzle, use.before, replace(explanation, steps=own_steps))
    return [where_to_look(use.puzzle, use.before, explanation), *reasons(use.puzzle, use.before, explanation)]
