from itertools import chain

import pytest

from play.enter import walk
from puzzles.kinds.registry import KINDS, decode, encode
from puzzles.kinds.solve_report import judge
from puzzles.teaching.solving import solving_path
from tests.puzzles.kinds.four_winds.boards import EXPERT_CODES

pytestmark = pytest.mark.django_db

WITH_WHAT_IFS = ["f14oy7GiiWLm1h", EXPERT_CODES[-1]]


def texts(frames):
    return [frame.text for frame in frames]


@pytest.fixture
def parts(client):
    def follow(code):
        query = ""
        while query is not None:
            context = client.get(f"/enter/{code}/steps/?{query}").context
            yield context["frames"]
            query = context["part_after"]

    return lambda code: list(follow(code))


@pytest.mark.parametrize(("limit", "value"), [("MOST_SHAPES", 0), ("SECONDS_TO_A_PART", -1)])
def test_a_solve_cut_into_parts_gives_every_step_once(parts, cases, monkeypatch, limit, value):
    monkeypatch.setattr(walk, limit, value)
    found = parts(cases.code)
    *steps, last = [frame for part in found for frame in part]
    assert len(found) > 1
    assert [frame.text for frame in steps] == [step.text for step in judge(cases.puzzle, explain=True).steps]
    assert last.title == "Solved"


@pytest.mark.parametrize("code", WITH_WHAT_IFS)
def test_a_part_ends_only_between_explanations(parts, monkeypatch, code):
    monkeypatch.setattr(walk, "MOST_SHAPES", 0)
    explanations = [[step.text for step in move.explanation.steps] for move in solving_path(code)]
    assert max(map(len, explanations)) > 3
    assert [texts(part) for part in parts(code)] == [*explanations[:-1], [*explanations[-1], walk.SOLVED]]


@pytest.mark.parametrize("code", WITH_WHAT_IFS)
def test_an_explanation_too_long_for_a_part_is_cut_but_never_inside_a_what_if(parts, monkeypatch, code):
    monkeypatch.setattr(walk, "MOST_SHAPES", 0)
    monkeypatch.setattr(walk, "MOST_SHAPES_IN_ONE_EXPLANATION", 0)
    found = [texts(part) for part in parts(code)]
    assert len(found) > len(solving_path(code))
    assert [*chain(*found)][:-1] == [step.text for step in judge(decode(code), explain=True).steps]
    suppositions = ["".join(part).count("and see what follows") for part in found]
    assert suppositions == ["".join(part).count("is a dead end, so") for part in found]
    assert max(suppositions) == 1


@pytest.mark.parametrize("code", WITH_WHAT_IFS)
@pytest.mark.parametrize(("limit", "value"), [("SECONDS_TO_A_PART", -1), ("MOST_SHAPES_IN_ONE_EXPLANATION", 0)])
def test_back_leads_through_every_earlier_part_to_its_last_step(client, monkeypatch, code, limit, value):
    monkeypatch.setattr(walk, limit, value)
    seen = [client.get(f"/enter/{code}/steps/").context]
    while seen[-1]["part_after"]:
        seen.append(client.get(f"/enter/{code}/steps/?{seen[-1]['part_after']}").context)
    assert len(seen) > 2
    assert {page["opening_frame"] for page in seen} == {1}

    page = seen.pop()
    for earlier in reversed(seen):
        page = client.get(f"/enter/{code}/steps/?{page['part_before']}").context
        assert all(page[name] == earlier[name] for name in ("number", "frames", "part_after"))
        assert page["opening_frame"] == len(earlier["frames"])
    assert page["part_before"] is None


def test_where_the_techniques_end_no_guess_is_shown(parts, cases, monkeypatch):
    monkeypatch.setattr(cases.kind, "explain", lambda *board: None)
    assert [[frame.title for frame in part] for part in parts(cases.code)] == [["The techniques end here"]]


def test_a_board_with_a_mistake_or_no_single_solution_goes_to_its_verdict(client):
    wrong = client.get("/enter/f14uX4e1lzl7x9Q/steps/", {"entries": ".".join(["2"] + ["0"] * 31)})
    assert wrong.url == "/enter/f14uX4e1lzl7x9Q/"
    open_board = encode(KINDS["four-winds"].from_json({"clues": [[1, None], [None, 1]]}))
    assert client.get(f"/enter/{open_board}/steps/").url == f"/enter/{open_board}/"


@pytest.mark.parametrize("query", ["entries=1.2", "entries=x"])
def test_a_garbled_bookmark_is_refused(client, cases, query):
    assert client.get(f"/enter/{cases.code}/steps/?{query}").status_code == 400


@pytest.mark.parametrize("name", ["earlier", "end"])
@pytest.mark.parametrize("hop", ["x", "-", "0.1", "0.9999.1", "0.1.9999"])
def test_a_garbled_way_back_is_refused(client, cases, name, hop):
    blank = ".".join("0" for _ in cases.kind.limits(cases.puzzle))
    assert client.get(f"/enter/{cases.code}/steps/", {"entries": blank, name: hop}).status_code == 400
