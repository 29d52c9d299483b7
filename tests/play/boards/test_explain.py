import json
import re
from html import unescape

import pytest

from play.boards import explain
from puzzles.kinds.registry import KINDS
from puzzles.teaching.solving import solving_path

pytestmark = pytest.mark.django_db

BEYOND_THE_TECHNIQUES = "f17kYxg8nnK66mjL5IC4wIn153UoIXrLVb7"
NEEDS_A_WHAT_IF = "f152pgCAPaXStQWTGzg"


def ask(client, code, entries, path="explain"):
    return client.get(f"/p/{code}/{path}/", {"entries": ".".join(map(str, entries))})


def sentences(response):
    """By their frames' numbers."""
    return {int(number): unescape(text) for number, text in re.findall(r'id="words-(\d+)">(.*?)<', response.text)}


def with_a_mistake(cases):
    return next(position["entries"] for position in cases.positions if position["name"].startswith("a wrong"))


def test_an_explanation_has_where_to_look_the_reasons_the_lesson_and_the_move(client, cases):
    expected = solving_path(cases.code)[0].explanation
    response = ask(client, cases.code, cases.blank)
    assert list(sentences(response).values()) == [expected.where, *(step.text for step in expected.steps)]
    assert response.text.count('class="picture"') == 1 + len(expected.steps)
    assert f'href="/learn/{cases.kind.slug}/{expected.steps[0].technique}/"' in response.text
    step = json.loads(re.search(r'id="explained-step".*?>(.*?)<', response.text)[1])
    assert step == {"technique": expected.technique, "move": [list(change) for change in expected.move]}
    assert not response.cookies


def test_a_mistake_is_said_without_saying_where(client, cases):
    response = ask(client, cases.code, with_a_mistake(cases))
    assert list(sentences(response).values()) == [explain.MISTAKE.text]
    assert 'class="picture"' not in response.text
    assert "explained-step" not in response.text


def test_where_the_techniques_end_no_step_is_offered(client):
    kind = KINDS["futoshiki"]
    entries = (0,) * len(kind.limits(kind.decode(BEYOND_THE_TECHNIQUES)))
    for move in solving_path(BEYOND_THE_TECHNIQUES):
        entries = move.explanation.applied_to(entries)
    response = ask(client, BEYOND_THE_TECHNIQUES, entries)
    assert list(sentences(response).values()) == [explain.BEYOND.text]
    assert "Apply" not in response.text


def test_a_long_argument_comes_in_parts_that_miss_no_step(client, monkeypatch):
    monkeypatch.setattr(explain, "STEPS_AT_ONCE", 3)
    move = max(solving_path(NEEDS_A_WHAT_IF), key=lambda move: len(move.explanation.steps))
    steps = move.explanation.steps
    assert len(steps) > 3
    for number, step in enumerate(steps, 1):
        part = sentences(ask(client, NEEDS_A_WHAT_IF, move.before, f"explain/{number}"))
        assert part[number] == step.text
        assert len(part) <= 4
    assert ask(client, NEEDS_A_WHAT_IF, move.before, f"explain/{len(steps) + 1}").status_code == 400


def test_a_solved_board_has_nothing_to_explain(client, cases):
    response = ask(client, cases.code, cases.solution)
    assert (response.status_code, response.text) == (400, "This board is solved, so there is nothing to explain.")


def test_mistakes_are_named_by_their_slots(client, cases):
    entries = with_a_mistake(cases)
    wrong = [slot for slot, value in enumerate(entries) if value]
    assert ask(client, cases.code, entries, "mistakes").json() == {"wrong": wrong}
    assert ask(client, cases.code, cases.blank, "mistakes").json() == {"wrong": []}


@pytest.mark.parametrize("path", ["explain", "mistakes"])
def test_a_bad_board_is_refused_with_the_cause(client, cases, path):
    assert "entries, not 2" in ask(client, cases.code, [0, 0], path).text
    assert "Entry 0 must be from 0 to" in ask(client, cases.code, [99, *cases.blank[1:]], path).text
    assert "holds no puzzle" in ask(client, "nonsense", cases.blank, path).text
