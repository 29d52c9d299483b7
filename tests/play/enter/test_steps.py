import pytest

from play.enter import walk
from puzzles.kinds.registry import KINDS, decode, encode, kind_of
from puzzles.kinds.solve_report import judge

pytestmark = pytest.mark.django_db

HARD = "f14oy7GiiWLm1h"


@pytest.fixture
def parts(client):
    def follow(code):
        query = ""
        while query is not None:
            context = client.get(f"/enter/{code}/steps/?{query}").context
            yield context["frames"]
            query = context["following"]

    return lambda code: list(follow(code))


@pytest.mark.parametrize(("limit", "value"), [("MOST_SHAPES", 0), ("SECONDS_TO_A_PART", -1)])
def test_a_solve_cut_into_parts_gives_every_step_once(parts, cases, monkeypatch, limit, value):
    monkeypatch.setattr(walk, limit, value)
    found = parts(cases.code)
    *steps, last = [frame for part in found for frame in part]
    assert len(found) > 1
    assert [frame.text for frame in steps] == [step.text for step in judge(cases.puzzle, explain=True).steps]
    assert last.title == "Solved"


def test_a_part_can_end_inside_an_explanation(parts, monkeypatch):
    monkeypatch.setattr(walk, "MOST_SHAPES", 0)
    puzzle = decode(HARD)
    found = parts(HARD)
    assert "what-if" in kind_of(puzzle).grade(puzzle).techniques
    assert [part[0].text for part in found] == [step.text for step in judge(puzzle, explain=True).steps]


def test_where_the_techniques_end_no_guess_is_shown(parts, cases, monkeypatch):
    monkeypatch.setattr(cases.kind, "explain", lambda *board: None)
    assert [[frame.title for frame in part] for part in parts(cases.code)] == [["The techniques end here"]]


def test_a_board_with_a_mistake_or_no_single_solution_goes_to_its_verdict(client):
    wrong = client.get("/enter/f14uX4e1lzl7x9Q/steps/", {"entries": ".".join(["2"] + ["0"] * 31)})
    assert wrong.url == "/enter/f14uX4e1lzl7x9Q/"
    open_board = encode(KINDS["four-winds"].from_json({"clues": [[1, None], [None, 1]]}))
    assert client.get(f"/enter/{open_board}/steps/").url == f"/enter/{open_board}/"


@pytest.mark.parametrize("query", ["entries=1.2", "entries=x", "part=-1"])
def test_a_garbled_bookmark_is_refused(client, cases, query):
    assert client.get(f"/enter/{cases.code}/steps/?{query}").status_code == 400
