import re

import pytest
from django.utils.html import escape

from play.learn import lessons
from play.learn.examples import example_of
from puzzles.kinds.registry import KINDS

LESSONS = [(kind, technique) for kind in KINDS.values() for technique in kind.techniques.values()]
every_lesson = pytest.mark.parametrize(("kind", "technique"), LESSONS, ids=lambda value: value.slug)


def test_learn_lists_every_technique_simplest_first(client):
    page = client.get("/learn/").text
    places = [page.index(f'href="/learn/{kind.slug}/{technique.slug}/"') for kind, technique in LESSONS]
    assert places == sorted(places)


@pytest.mark.parametrize("slug", KINDS)
def test_a_path_begins_with_the_first_puzzle_and_how_to_play(client, slug):
    stops = re.findall(rf'class="card stop[^"]*" href="([^"]*/{slug}/[^"]*)"', client.get("/learn/").text)
    assert stops[:2] == [f"/{slug}/first-puzzle/", f"/{slug}/how-to-play/"]


def test_each_technique_has_its_own_picture_and_drawing_them_solves_no_puzzle(client, monkeypatch):
    monkeypatch.delattr(lessons, "solving_path")
    lessons.worked_example.cache_clear()
    pictures = re.findall('<svg class="picture".*?</svg>', client.get("/learn/").text)
    assert len(set(pictures)) == len(LESSONS)
    assert all("fill-lit" in picture for picture in pictures)


@pytest.mark.parametrize("path", ["/learn/", "/learn/four-winds/blocked/", "/learn/four-winds/counting/"])
def test_a_level_is_named_in_a_players_words(client, path):
    page = client.get(path).text
    assert re.search(r">(Easy|Hard)\b", page)
    assert not re.search(r"\b(Reach|Count)\s*(<|·)", page)


@every_lesson
def test_a_lesson_opens_with_a_pictured_example_and_then_gives_the_rule(client, kind, technique):
    page = client.get(f"/learn/{kind.slug}/{technique.slug}/").text
    opening = page[page.index("</h1>") : page.index("<h2>The rule</h2>")]
    _, words = opening.split("</svg>")
    assert re.search(r"\d", words)
    assert escape(technique.summary) not in opening


@every_lesson
def test_an_example_is_a_position_of_a_real_puzzle_with_no_mistake(kind, technique):
    example = example_of(kind, technique.slug)
    (solution,) = kind.prove(example.puzzle).solutions
    assert not kind.mistakes(example.puzzle, solution, example.entries)


@pytest.mark.parametrize("slug", KINDS["futoshiki"].techniques)
def test_a_futoshiki_examples_marks_agree_with_its_solution(slug):
    kind = KINDS["futoshiki"]
    example = example_of(kind, slug)
    (solution,) = kind.prove(example.puzzle).solutions
    answer, marks = example.puzzle.digits(solution), example.step.marks
    if "what-if" in slug:
        supposed = next(mark for mark in marks if mark.role == "assumed")
        assert answer[supposed.square] != supposed.value
    else:
        assert not any(answer[mark.square] == mark.value for mark in marks if mark.role == "struck")
        assert all(answer[mark.square] == mark.value for mark in marks if mark.role == "placed")
        if kind.techniques[slug].level == "easy":
            assert all(answer[mark.square] == mark.value for mark in marks if mark.role == "key")


@every_lesson
def test_a_lesson_has_prose_and_a_worked_use_of_its_technique(client, kind, technique):
    response = client.get(f"/learn/{kind.slug}/{technique.slug}/")
    assert f"<h1>{escape(technique.name)}</h1>" in response.text
    assert "How to spot it" in response.text
    assert f"<strong>{escape(technique.name)}</strong>" in response.text
    assert 2 <= response.text.count('class="picture"') <= 60
    assert "Start the drills" in response.text


def test_another_kinds_technique_has_no_lesson(client):
    assert client.get("/learn/four-winds/x-wing/").status_code == 404
