"""Drills of a player's own positions: aimed at one answer, turned, or not to be had."""

from urllib.parse import urlsplit

import pytest
from django.urls import reverse

from play.learn import positions
from puzzles.teaching.solving import solve

pytestmark = pytest.mark.django_db

ATTEMPT = "a" * 32
REVIEW = f'href="/review/?attempt={ATTEMPT}"'


def dotted(numbers):
    return ".".join(map(str, numbers))


def changed(entries, slot, value):
    return [*entries[:slot], value, *entries[slot + 1 :]]


def last_answer(cases):
    return max((slot, value) for slot, value in enumerate(cases.solution) if value)


def wrong_answer(cases):
    limits = cases.kind.limits(cases.kind.decode(cases.code))
    return next((slot, limit) for slot, limit in enumerate(limits) if limit > cases.solution[slot])


def again(client, cases, **query):
    return client.get(
        reverse("try-again", args=[cases.code], query={"entries": dotted(cases.blank)} | query), follow=True
    )


def outcome(client, page, answer):
    address = urlsplit(page.redirect_chain[-1][0])
    return client.get(f"{address.path}verdict/?{address.query}&answer={dotted(answer)}").context["verdict"]["outcome"]


def test_with_no_aim_the_drill_is_of_the_simplest_step_and_leads_back_to_the_review(client, cases):
    page = again(client, cases, **{"from": ATTEMPT})
    assert page.context["technique"].slug == cases.kind.explain(*solve(cases.code), tuple(cases.blank)).technique
    assert REVIEW in page.text
    assert "/review/" not in again(client, cases, **{"from": "//elsewhere"}).text


def test_an_aimed_drill_says_where_to_look_and_takes_only_that_answer(client, cases):
    aim = last_answer(cases)
    explanation = cases.kind.explain_entry(*solve(cases.code), tuple(cases.blank), *aim)
    page = again(client, cases, aim=dotted(aim))
    assert (page.context["where"], page.context["start"]["look"]) == (explanation.where, explanation.look)
    assert page.context["technique"].slug == explanation.technique
    answers = [
        changed(cases.blank, *aim),
        changed(cases.solution, aim[0], 0),
        changed(cases.blank, *wrong_answer(cases)),
    ]
    assert [outcome(client, page, answer) for answer in answers] == ["right", "other", "wrong"]


def test_a_turned_position_asks_for_the_same_answer_in_its_new_place(client, cases):
    first = next((slot, value) for slot, value in enumerate(cases.solution) if value)
    asked = {"entries": dotted(changed(cases.blank, *first)), "aim": dotted(last_answer(cases))}
    for turn, version in enumerate(cases.kind.versions(cases.kind.decode(cases.code))):
        page = again(client, cases, **asked, turn=turn)
        position, start = page.context["start"]["position"], page.context["start"]["entries"]
        assert (position["code"], sum(map(bool, start))) == (cases.kind.encode(version), 1)
        assert outcome(client, page, changed(start, *map(int, position["aim"].split(".")))) == "right"


def test_a_position_that_makes_no_drill_gets_the_reason_and_a_way_on(client, cases):
    aim, limits = last_answer(cases), cases.kind.limits(cases.kind.decode(cases.code))
    note = max(slot for slot, limit in enumerate(limits) if limit)
    for entries, asked, reason in [
        (cases.solution, (), "already solved"),
        (changed(cases.blank, *wrong_answer(cases)), aim, "has a mistake"),
        (changed([0] * len(limits), note, 1), aim, "no notes"),
        (changed(cases.blank, *aim), aim, "that its board lacks"),
        (cases.blank, wrong_answer(cases), "a right answer"),
        (cases.blank, (note, 1), "An aim must be"),
        (cases.blank, (aim[0], 0), "An aim must be"),
        (cases.blank, (*aim, 1), "An aim must be"),
    ]:
        page = again(client, cases, entries=dotted(entries), aim=dotted(asked), **{"from": ATTEMPT})
        assert (page.status_code, reason in page.text, REVIEW in page.text) == (404, True, True), reason


def test_an_argument_too_long_to_follow_makes_no_drill(client, cases, monkeypatch):
    monkeypatch.setattr(positions, "MOST_STEPS", 0)
    positions.exercise_at.cache_clear()
    page = again(client, cases)
    assert (page.status_code, "short enough to follow" in page.text, 'href="/train/"' in page.text) == (404, True, True)
