import re
from html import unescape

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.boards import explain
from play.review import solves
from play.saves.records import DEEDS
from puzzles.kinds.terms import TooHard
from puzzles.teaching.solving import solve, solving_path
from tests.play.review.logs import BEYOND_THE_TECHNIQUES, EASY, NEEDS_A_WHAT_IF, log_of, steady_moves

pytestmark = pytest.mark.django_db


def ask(client, log, **more):
    return client.post("/review/points/", {"log": log, **more}, content_type="application/json")


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", response.json()["html"])).split())


def clumsy(code=EASY):
    """A wait of a minute before the third answer, and later a wrong digit that stands for 24 seconds."""
    moves = steady_moves(code)
    (square, digit), *_ = moves[-1][1]
    moves[2] = (60, moves[2][1])
    moves.insert(4, (3, [(square, digit % 5 + 1)]))
    moves.insert(8, (15, [(square, 0)]))
    return moves


def test_a_review_names_the_pause_and_the_mistake_and_sums_them_up_for_training(client):
    response = ask(client, log_of(EASY, clumsy()))
    assert "Pause, at 0:06 No progress for 1:00." in words(response)
    assert re.search(r"Mistake, at 1:12 You wrote a \d in row \d, column \d\. It stood for 0:24\.", words(response))
    assert "You took no help." in words(response)
    assert {position["code"] for position in response.json()["summary"]["positions"]} == {EASY}
    assert "no-store" in response["Cache-Control"]


def test_a_wait_between_a_mistake_and_its_mending_is_told_once(client):
    moves = steady_moves(EASY)
    (square, digit), *_ = moves[-1][1]
    moves[3:3] = [(3, [(square, digit % 5 + 1)]), (60, [(square, 0)])]
    told = words(ask(client, log_of(EASY, moves)))
    assert "It stood for 1:00. You paused there." in told
    assert "Pause" not in told


def test_a_solve_with_more_mistakes_than_are_named_credits_no_technique(client):
    moves = steady_moves(EASY)
    (square, digit), *_ = moves[-1][1]
    moves[3:3] = [(3, [(square, digit % 5 + 1)]), (12, [(square, 0)])] * 6
    assert True not in ask(client, log_of(EASY, moves)).json()["summary"]["tries"].values()


def test_slow_work_on_one_idea_under_try_it_is_one_pause_and_no_mistake(client):
    moves = steady_moves(EASY)
    wrong = [(square, digit % 5 + 1) for _, ((square, digit),) in moves[-3:]]
    moves[3:3] = [
        (1, []),
        (1, wrong[:1]),
        (25, wrong[1:2]),
        (40, wrong[2:]),
        (25, [(square, 0) for square, _ in wrong]),
    ]
    log = log_of(EASY, moves)
    log["lines"][3][1], log["lines"][7][1] = DEEDS.index("try"), DEEDS.index("discard")
    told = words(ask(client, log))
    assert (told.count("Pause, at"), told.count("Mistake")) == (1, 0)
    assert "No progress for 0:40. You had “Try it” on." in told


def test_each_point_leads_to_its_reason_and_to_a_drill(client):
    html = unescape(ask(client, log_of(EASY, clumsy())).json()["html"])
    queries, drills = re.findall(r'data-why="(.*?)"', html), re.findall(r'href="(.*?)">Try this again', html)
    assert len(queries) == len(drills) >= 2
    for query, drill in zip(queries, drills, strict=True):
        assert 'class="picture"' in client.get(f"/p/{EASY}/why/1/{query}").text
        assert "drill-start" in client.get(drill, follow=True).text


def test_a_steady_solve_of_either_puzzle_is_called_smooth(client, cases):
    response = ask(client, log_of(cases.code, steady_moves(cases.code)))
    assert "A smooth solve" in words(response)
    assert response.json()["summary"]["positions"] == []
    assert set(response.json()["summary"]["tries"].values()) == {True}


def test_a_review_writes_nothing(client):
    with CaptureQueriesContext(connection) as queries:
        assert ask(client, log_of(EASY, clumsy())).status_code == 200
    tables = [model._meta.db_table for model in apps.get_models()]
    writes = [each["sql"] for each in queries if not each["sql"].startswith("SELECT")]
    assert not [sql for sql in writes if any(f'"{table}"' in sql for table in tables)]


def test_help_is_listed_with_its_time_and_explain_counts_against_its_technique(client):
    help = [
        {"id": "a", "name": "nudge", "line": 0, "at": 1000},
        {"id": "b", "name": "explanation", "line": 0, "at": 2000, "technique": "sign"},
        {"id": "c", "name": "check", "line": 5, "at": 16_000},
        {"id": "d", "name": "hint", "line": 3, "elsewhere": True},
        {"id": "e", "name": "<b>", "line": 4, "technique": "<i>"},
    ]
    response = ask(client, log_of(EASY, steady_moves(EASY), help=help))
    assert words(response).endswith("Help Hint, outside this replay Explain: Sign, at 0:02 Help Check, at 0:16")
    assert response.json()["summary"]["tries"] == {"sign": False}


def test_help_that_only_the_result_knows_of_is_not_denied(client):
    response = ask(client, log_of(EASY, steady_moves(EASY)), assisted=True)
    assert words(response).endswith("Help, outside this replay")
    assert "Good find" not in words(response)


def test_time_from_another_devices_board_is_no_pause(client):
    assert "Pause" not in words(ask(client, log_of(EASY, clumsy(), joins=[2])))


def test_a_folded_log_is_reviewed_from_its_first_kept_move(client):
    log = log_of(EASY, clumsy(), joins=[1])
    for line in log["lines"][:2]:
        log["base"][line[2]] = line[4]
    log |= {"folded": 2, "lines": log["lines"][2:]}
    assert "Pause" not in words(ask(client, log))
    assert "Mistake, at 1:12" in words(ask(client, log))


def test_where_the_techniques_end_a_pause_says_so_and_offers_no_drill(client):
    moves = steady_moves(BEYOND_THE_TECHNIQUES)
    stuck = len(solving_path(BEYOND_THE_TECHNIQUES))
    moves[stuck] = (300, moves[stuck][1])
    response = ask(client, log_of(BEYOND_THE_TECHNIQUES, moves))
    assert "No progress for 5:00. None of our techniques finds a step here." in words(response)
    assert "perhaps more than our techniques can explain" in words(response)
    assert response.json()["summary"]["positions"] == []


def test_a_review_past_the_work_budget_is_refused(client, monkeypatch):
    def run_out(work, seconds):
        raise TooHard

    monkeypatch.setattr(solves, "in_child", run_out)
    response = ask(client, log_of(BEYOND_THE_TECHNIQUES, steady_moves(BEYOND_THE_TECHNIQUES)))
    assert (response.status_code, "more searching than this site allows" in response.text) == (422, True)


@pytest.mark.parametrize(
    ("damage", "status", "cause"),
    [
        (lambda log: log["lines"].pop(), 400, "do not solve"),
        (lambda log: log["lines"][0].append(1), 400, "Line 1 of the log"),
        (lambda log: log["lines"].insert(0, [0, 0, 999, 0, 1]), 400, "cannot hold"),
        (lambda log: log.update(code="nonsense"), 400, "holds no puzzle"),
        (lambda log: log.update(format=2), 400, "log.format"),
        (lambda log: log["lines"].extend([[0, 3]] * 20_000), 413, "limit of 20,000 moves"),
        (lambda log: log["lines"].extend([[0, 3]] * 200_000), 413, "limit of 1,000,000 bytes"),
    ],
)
def test_a_damaged_or_oversized_log_is_refused_with_its_cause(client, damage, status, cause):
    log = log_of(EASY, steady_moves(EASY))
    damage(log)
    response = ask(client, log)
    assert response.status_code == status
    assert cause in response.text


def test_a_long_reason_comes_in_parts(client, monkeypatch):
    monkeypatch.setattr(explain, "STEPS_AT_ONCE", 3)
    move = max(solving_path(NEEDS_A_WHAT_IF), key=lambda move: len(move.explanation.steps))
    query = {"entries": ".".join(map(str, move.before)), "aim": "{}.{}".format(*move.explanation.move[0])}
    assert re.findall(r'id="words-(\d+)"', client.get(f"/p/{NEEDS_A_WHAT_IF}/why/4/", query).text)[0] == "4"


@pytest.mark.parametrize("entry", ["0", "1.2.3", "999.1", "{slot}.0", "{slot}.99", "x"])
def test_a_reason_is_refused_for_what_is_no_answer(client, cases, entry):
    slot = next(slot for slot, value in enumerate(solve(cases.code)[1]) if value)
    query = {"entries": ".".join(map(str, cases.blank)), "aim": entry.format(slot=slot)}
    assert client.get(f"/p/{cases.code}/why/1/", query).status_code == 400
