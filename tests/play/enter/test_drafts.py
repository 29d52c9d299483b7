import json
from random import Random

import pytest

from play.enter import finding, finishing
from play.guards import budget, rate_limits
from puzzles.kinds.registry import KINDS
from puzzles.starter import starter_codes
from tests.bad_input.mutating import mutated

pytestmark = pytest.mark.django_db

_ = None
FOUR_OPEN = {"kind": "futoshiki", "givens": [[_, _, 3, 4], [_, _, 4, 3], [3, 4, 1, 2], [4, 3, 2, _]], "less": []}
SETTLED = FOUR_OPEN | {"less": [[[0, 0], [0, 1]]]}


def blank(slug, side):
    rows = [[None] * side] * side
    return {"kind": slug, "givens": rows, "less": [], "clues": rows}


@pytest.fixture
def verdict(client):
    return lambda board: client.post("/enter/draft/verdict/", json.dumps(board), "application/json")


@pytest.fixture
def finish(client):
    return lambda board, level: client.post("/enter/draft/finish/", board | {"level": level}, "application/json")


def test_several_solutions_mark_and_list_the_open_squares(verdict):
    reply = verdict(FOUR_OPEN).json()
    assert reply["marks"] == [{"square": square, "name": "open"} for square in (0, 1, 4, 5)]
    assert reply["summary"] == "It has several solutions. Each ? is still open."
    assert "<li>Row 2: columns 1, 2</li>" in reply["html"]


def test_one_solution_marks_and_lists_the_clues_that_could_go(verdict):
    reply = verdict(SETTLED).json()
    assert {"square": 2, "name": "spare-number"} in reply["marks"]
    assert {"square": 0, "name": "spare-right"} not in reply["marks"]
    assert reply["summary"] == "It has one solution, graded Easy. Any one dashed clue could go."
    assert "The 3 in row 1, column 3 could go." in reply["html"]


def test_a_puzzle_that_needs_every_clue_is_told_so(verdict):
    reply = verdict({"kind": "four-winds", "clues": [[2, _, _], [2, _, _]]}).json()
    assert (reply["marks"], reply["summary"]) == ([], "It has one solution, graded Easy.")
    assert "No clue is spare." in reply["html"]


@pytest.mark.parametrize(
    ("board", "words"),
    [(FOUR_OPEN, "At least 4 squares are still open"), (SETTLED, "There was not time to try every clue")],
)
def test_a_search_that_runs_out_of_time_keeps_the_verdict_and_says_so(verdict, monkeypatch, board, words):
    monkeypatch.setattr(finding, "SECONDS_TO_SURVEY", 0)
    html = verdict(board).json()["html"]
    assert words in html
    assert "No clue is spare" not in html


@pytest.mark.parametrize(
    ("number", "words"), [(2, "The numbers so far leave 6 squares to cover."), (5, "has room for only 4")]
)
def test_a_four_winds_that_only_lacks_numbers_is_told_apart_from_one_that_is_wrong(verdict, number, words):
    html = verdict({"kind": "four-winds", "clues": [[number, _, _], [_] * 3, [_] * 3]}).json()["html"]
    assert words in html
    assert ("No solution" in html) == (number == 5)


@pytest.mark.parametrize("side", [4, 11], ids=["here", "in a child process"])
def test_a_blank_board_is_finished_into_a_puzzle(verdict, finish, cases, side):
    kind = cases.kind
    assert verdict(blank(kind.slug, side)).status_code == 200
    reply = finish(blank(kind.slug, side), kind.levels[0]).json()
    puzzle = kind.from_json(reply["puzzle"])
    assert (len(kind.prove(puzzle).solutions), kind.grade(puzzle).level) == (1, kind.levels[0])
    assert reply["added"] == kind.setter_tools.count_clues(puzzle)
    assert "It has one solution" in verdict({"kind": kind.slug} | reply["puzzle"]).json()["summary"]


def test_a_puzzle_that_is_too_hard_for_the_level_gains_clues(finish):
    kind = KINDS["futoshiki"]
    hard = kind.decode(starter_codes("futoshiki", "5-hard")[0])
    eased = kind.from_json(finish({"kind": kind.slug} | kind.to_json(hard), "easy").json()["puzzle"])
    assert kind.grade(eased).level == "easy"
    assert eased.digits(kind.prove(eased).solutions[0]) == hard.digits(kind.prove(hard).solutions[0])


def test_a_finished_puzzle_gains_nothing(finish):
    response = finish(SETTLED, "hard")
    assert (response.status_code, response.text) == (422, finishing.ALREADY_FINISHED)


@pytest.mark.parametrize(
    ("side", "module", "limit"), [(5, finishing, "SECONDS_FOR_A_SMALL_BOARD"), (11, budget, "SECONDS_TO_SOLVE")]
)
def test_finishing_stops_when_its_time_is_up(finish, cases, monkeypatch, side, module, limit):
    monkeypatch.setattr(module, limit, 0)
    response = finish(blank(cases.kind.slug, side), cases.kind.levels[0])
    assert (response.status_code, response.text) == (422, finishing.OUT_OF_TIME)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ([], "This is not a board from the editor."),
        ({"kind": ["futoshiki"]}, "This is not a board from the editor."),
        (blank("four-winds", 31), "2 to 30 squares each way"),
        (blank("four-winds", 1), "2 to 30 squares each way"),
        (blank("futoshiki", 17), "This board cannot be used"),
        (blank("four-winds", 200), "the limit is 100,000 characters"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(verdict, board, words):
    response = verdict(board)
    assert response.status_code in (400, 413)
    assert words in response.text


def test_an_unknown_level_is_refused(finish):
    assert finish(FOUR_OPEN, "reach").text == "Choose one of the levels."


def test_no_damage_to_a_board_causes_a_server_error(client):
    random = Random(1)
    drawn = {"kind": "four-winds", "clues": [[2, _, _], [_] * 3], "lines": [0, 1, 1, 0], "level": "reach"}
    statuses = {
        client.post(f"/enter/draft/{path}/", json.dumps(mutated(board, random)), "application/json").status_code
        for board in [drawn, FOUR_OPEN | {"level": "easy"}] * 50
        for path in ("verdict", "finish")
    }
    assert {200, 400} <= statuses <= {200, 400, 413, 422}


@pytest.mark.parametrize(("path", "limit"), [("verdict", 3000), ("finish", 120)])
def test_each_has_a_rate_limit(client, path, limit):
    rate_limits.meter.add(f"rate:play.enter.drafts.{path}:127.0.0.1:{rate_limits.this_minute()}", limit - 1)
    assert [client.generic("POST", f"/enter/draft/{path}/").status_code for _ in range(2)] == [400, 429]
