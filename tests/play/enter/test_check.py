import html
import json
import re
import subprocess

import pytest
from django.template.loader import render_to_string

from play.enter.finding import examine
from play.guards import budget
from puzzles.kinds.registry import KINDS, encode
from puzzles.kinds.terms import TooHard
from puzzles.starter import originals

pytestmark = pytest.mark.django_db

WINDS = KINDS["four-winds"]
TOO_TALL_TO_PLAY = WINDS.from_json({"clues": [[29, 29, 29, 29], *[[None] * 4] * 29]})


@pytest.fixture
def check(client):
    return lambda text, kind="": client.post("/enter/check/", {"text": text, "kind": kind})


def test_a_dailys_shared_link_reads_as_its_puzzle_once_its_day_has_begun(check):
    assert f"/p/{originals()[1]}/" in check("Stuck on https://example.org/daily/4x4/1970-01-02/ help").text
    for day in ["9000-01-01", "1970-13-01"]:
        assert check(f"https://example.org/daily/4x4/{day}/").status_code == 400


def test_a_puzzle_in_any_text_form_gets_its_grade_and_a_link_to_play(check, cases):
    kind, puzzle = cases.kind, cases.puzzle
    as_json = json.dumps({"kind": kind.slug, **kind.to_json(puzzle)})
    titled = f"Saturday’s puzzle\r\n\r\n{kind.write_grid(puzzle)}\r\n"
    for text in (as_json, titled, cases.code, f" https://example.org{cases.path} "):
        page = check(text).text
        assert "One solution" in page
        assert f"Graded <strong>{kind.level_labels[kind.grade(puzzle).level].name}</strong>" in page
        assert f'href="{cases.path}"' in page


@pytest.mark.parametrize(("code", "name"), [("w155d5a44e3a2c1", "Easy"), ("w177b1c53g2e3d6c1a5a2c7d3", "Hard")])
def test_a_four_winds_grade_is_given_in_a_players_words(check, code, name):
    assert f"Graded <strong>{name}</strong>. {name} puzzles, like levels" in check(code).text


def test_the_example_beside_the_box_is_a_puzzle_with_one_solution(check, cases):
    example = re.search("<pre>(.*)</pre>", render_to_string(f"kinds/{cases.kind.slug}/editor.html#text"), re.DOTALL)
    page = check(html.unescape(example[1])).text
    assert cases.kind.name in page
    assert "One solution" in page


def test_no_solution_comes_with_its_reason(check):
    page = check("3 .\n. 2").text
    assert "No solution" in page
    assert "The numbers add up to 5, but there are 2 empty squares." in page
    assert "Play it" not in page


def test_what_was_passed_over_is_said(check):
    assert "Line 1 was passed over: “Tom &amp; Jerry”." in check("Tom & Jerry\n3 . .\n. . 1").text


def test_a_wall_logic_puzzle_with_no_solution_is_not_called_miscopied(check):
    page = check("https://puzz.link/p?walllogic/3/2/2j1").text
    assert "The rules differ" in page
    assert "miscopied" not in page


def test_the_faulty_line_is_given_for_the_page_to_select(check):
    assert check("2 . . 1\n. . . .\n. 3 .\n. . . 4")["Faulty-Line"] == "3"


def test_several_solutions_are_shown_with_their_differences_lit(check):
    page = check("1 . 0\n. 1 0\n0 0 0").text
    assert "Several solutions" in page
    assert "the 2 lit squares, the first in row 1, column 2" in page
    assert page.count("fill-lit") == 2 * 3
    assert "<li>Row 1: column 2</li><li>Row 2: column 1</li>" in page


def test_only_the_squares_that_differ_are_lit():
    givens = [[None, None, 3, 4], [None, None, 4, 3], [3, 4, 1, 2], [4, 3, 2, None]]
    assert examine(KINDS["futoshiki"].from_json({"givens": givens, "less": []})).differences == (0, 1, 4, 5)


def test_a_grid_with_no_sign_is_futoshiki_when_the_player_says_so(check):
    assert "Futoshiki 3×3" in check("1 . .\n\n. 2 .\n\n. . 3", kind="futoshiki").text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "There is no puzzle here."),
        ("2 . . 1\n. . . .\n. 3 .\n. . . 4", "Line 3: this row has 3 squares, but the board is 4 wide."),
        ("f14uX4e1lzl7x9Q\n\nf14uX4e1lzl7x9Q", "Line 3: a second puzzle starts here; enter one at a time."),
        ("f14uX4e1lzl7x9", "This Futoshiki code is damaged or cut short."),
        ('{"kind": "four-winds", "clues": [[null, null], [null, null]]}', "The board has no numbers."),
        (". " * 50_001, "This is too long to be one puzzle: the limit is 100,000 characters."),
    ],
    ids=["empty", "short row", "two puzzles", "cut code", "blank board", "too long"],
)
def test_bad_input_is_refused_with_its_line_and_cause(check, text, words):
    response = check(text)
    assert response.status_code in (400, 413)
    assert (response["Content-Type"], response.text) == ("text/plain; charset=utf-8", words)


def test_a_puzzle_too_large_to_play_is_still_solved_and_shown(client):
    page = client.get(f"/enter/{encode(TOO_TALL_TO_PLAY)}/").text
    assert "too large to play" in page
    assert "Play it" not in page
    assert WINDS.write_grid(TOO_TALL_TO_PLAY, (0, 0, 29, 0) * 4) in page.partition("Show the solution")[2]


@pytest.mark.parametrize("path", ["", "steps/"])
def test_a_large_board_is_stopped_when_its_time_is_up(client, monkeypatch, path):
    monkeypatch.setattr(budget, "SECONDS_TO_SOLVE", 0)
    assert "Too hard to settle here" in client.get(f"/enter/{encode(TOO_TALL_TO_PLAY)}/{path}").text


def test_a_solver_that_gives_up_is_no_error(check, cases, monkeypatch):
    def give_up(puzzle):
        raise TooHard

    monkeypatch.setattr(cases.kind, "prove", give_up)
    assert "Too hard to settle here" in check(cases.code).text


def test_while_one_large_board_is_solved_only_small_ones_join_it(check, monkeypatch):
    meanwhile = []

    def solve_slowly(*args, timeout, **options):
        meanwhile.extend(check(text).status_code for text in (encode(TOO_TALL_TO_PLAY), "f14uX4e1lzl7x9Q"))
        raise subprocess.TimeoutExpired("child", timeout)

    monkeypatch.setattr(budget, "SECONDS_TO_QUEUE", 0)
    monkeypatch.setattr(subprocess, "check_output", solve_slowly)
    assert [check(encode(TOO_TALL_TO_PLAY)).status_code for _ in range(2)] == [200, 200]
    assert meanwhile == [429, 200] * 2


@pytest.mark.parametrize(("method", "path"), [("POST", "check/"), ("GET", "none/"), ("GET", "none/steps/")])
def test_solving_has_a_rate_limit(client, method, path):
    statuses = [client.generic(method, f"/enter/{path}").status_code for _ in range(601)]
    assert statuses.index(429) == 600


@pytest.mark.parametrize("path", ["?puzzle=f1nonsense", "f1nonsense/", "f1nonsense/steps/"])
def test_a_damaged_code_is_not_found(client, path):
    assert client.get(f"/enter/{path}").status_code == 404
