import pytest
from django.utils.html import escape

from puzzles.kinds.registry import KINDS

LESSONS = [(kind, technique) for kind in KINDS.values() for technique in kind.techniques.values()]


def test_learn_lists_every_technique_simplest_first(client):
    page = client.get("/learn/").text
    places = [page.index(f'href="/learn/{kind.slug}/{technique.slug}/"') for kind, technique in LESSONS]
    assert places == sorted(places)


@pytest.mark.parametrize(("kind", "technique"), LESSONS, ids=lambda value: value.slug)
def test_a_lesson_has_prose_and_a_worked_use_of_its_technique(client, kind, technique):
    response = client.get(f"/learn/{kind.slug}/{technique.slug}/")
    assert f"<h1>{escape(technique.name)}</h1>" in response.text
    assert "How to spot it" in response.text
    assert f"<strong>{escape(technique.name)}</strong>" in response.text
    assert 2 <= response.text.count('class="picture"') <= 60
    assert ("Start the drills" in response.text) == (technique.level != "expert")


def test_another_kinds_technique_has_no_lesson(client):
    assert client.get("/learn/four-winds/x-wing/").status_code == 404
