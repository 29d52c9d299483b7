"""No test here is given a database, so each also shows that the commands use none."""

import json
import os
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.kinds.futoshiki.solving import proof
from puzzles.kinds.reading import LARGEST_INPUT
from puzzles.kinds.registry import KINDS, decode
from tests.puzzles.kinds.futoshiki.samples import KIND, NEEDS_A_GUESS, bank, typed

ONE_SOLUTION = "1   .   .\n\n. < .   .\n\n.   .   ."


def run(*arguments):
    printed = StringIO()
    call_command(*arguments, stdout=printed)
    return printed.getvalue()


@pytest.fixture
def solve(tmp_path):
    def solve(text, *options):
        (tmp_path / "puzzle.txt").write_text(text, encoding="utf-8")
        return run("solve", tmp_path / "puzzle.txt", *options)

    return solve


def test_solve_prints_a_readable_board(solve):
    heading, code, _, *board = solve(ONE_SOLUTION).strip().splitlines()
    assert heading == "Futoshiki 3×3: one solution, graded easy."
    assert decode(code) == typed(ONE_SOLUTION)
    assert board == ["1   2   3", "", "2 < 3   1", "", "3   1   2"]


def test_solve_prints_json_that_it_reads_again(solve):
    printed = solve(ONE_SOLUTION, "--json")
    answer = json.loads(printed)
    assert list(answer) == ["kind", "givens", "less", "code", "solutions", "level", "solution"]
    assert (answer["less"], answer["solution"]) == ([[[1, 0], [1, 1]]], [[1, 2, 3], [2, 3, 1], [3, 1, 2]])
    assert solve(printed, "--json") == printed


@pytest.mark.parametrize(
    ("text", "count", "words"),
    [
        ("3:1R,g0", 0, "no solution"),
        ("3:0R,g0,", 2, "several"),
    ],
)
def test_no_solution_or_several_is_an_answer_and_not_an_error(solve, text, count, words):
    answer = json.loads(solve(text, "--json", "--explain"))
    assert (answer["solutions"], answer["steps"], answer["explained"]) == (count, [], False)
    assert not {"level", "solution"} & set(answer)
    assert words in solve(text)


def test_solve_explains_to_the_finish(solve):
    answer = json.loads(solve(ONE_SOLUTION, "--json", "--explain"))
    assert answer["explained"]
    assert len(answer["steps"]) == 8
    first = answer["steps"][0]
    assert f"1. {KIND.techniques[first['technique']].name}: {first['text']}\n" in solve(ONE_SOLUTION, "--explain")


def test_solve_says_where_the_techniques_end(solve):
    assert "The techniques end here" in solve(NEEDS_A_GUESS, "--explain")


def test_solve_reports_a_puzzle_that_is_past_its_budget(solve, monkeypatch, capsys):
    monkeypatch.setattr(proof, "CONFLICT_BUDGET", 1)
    with pytest.raises(CommandError):
        solve(NEEDS_A_GUESS)
    assert "line 1: this puzzle takes more searching" in capsys.readouterr().err


def test_solve_stops_after_100_errors(solve, capsys):
    with pytest.raises(CommandError, match="stopped after 100 errors; nothing from line 101 on"):
        solve("5dk#1\n" * 150)
    assert len(capsys.readouterr().err.splitlines()) == 100


def test_solve_keeps_its_notes_out_of_its_results(solve, capsys):
    assert solve(f"Monday\n{ONE_SOLUTION}", "--json") == solve(ONE_SOLUTION, "--json")
    assert capsys.readouterr().err == "note on line 2: Line 1 was passed over: “Monday”.\n"


@pytest.mark.parametrize(("squares", "is_said"), [("2j1", True), ("3j1", False)])
def test_solve_says_that_wall_logics_rules_differ_only_when_there_is_no_solution(solve, capsys, squares, is_said):
    solve(f"https://puzz.link/p?walllogic/3/2/{squares}")
    assert ("The rules differ" in capsys.readouterr().err) == is_said


def test_solve_refuses_a_missing_file_and_a_huge_one(solve, tmp_path):
    with pytest.raises(CommandError, match=r"cannot read .*: No such file"):
        run("solve", tmp_path / "missing.txt")
    with pytest.raises(CommandError, match="larger than 10 MB"):
        solve(" " * (LARGEST_INPUT + 1))


def test_solve_answers_the_good_lines_of_standard_input_and_exits_with_1_for_a_bad_one(tmp_path):
    code = KIND.encode(bank("5-easy")[0])
    process = subprocess.run(
        [sys.executable, "manage.py", "solve", "-", "--json"],
        input=f"{code}\n5dk#1\n{code}\n",
        env=os.environ | {"ORDERFERN_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "orderfern_site.settings"},
        capture_output=True,
        text=True,
    )
    assert process.returncode == 1
    assert [json.loads(line)["code"] for line in process.stdout.splitlines()] == [code, code]
    assert process.stderr.startswith("line 2: this is a random seed")
    assert "Traceback" not in process.stderr


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_generate_prints_the_same_puzzles_as_codes_or_as_json(kind):
    arguments = ("generate", kind.slug, kind.week[0], "--count", "2", "--seed", "1")
    answers = [json.loads(line) for line in run(*arguments, "--json").splitlines()]
    assert [answer["code"] for answer in answers] == run(*arguments).split()
    assert [(answer["solutions"], answer["level"]) for answer in answers] == [(1, kind.levels[0])] * 2


def test_generate_never_prints_two_versions_of_one_puzzle(monkeypatch):
    first, second = bank("4-easy")[:2]
    made = iter([*KIND.versions(first), second])
    monkeypatch.setattr(KIND, "generate", lambda preset, random: next(made, second))
    assert run("generate", "futoshiki", "4-easy", "--count", "2").split() == [KIND.encode(first), KIND.encode(second)]
    with pytest.raises(CommandError, match="only repeats itself"):
        run("generate", "futoshiki", "4-easy", "--count", "2")


@pytest.mark.parametrize(
    ("made", "message"), [(bank("4-hard")[0], "graded hard"), (KIND.read_line("4:0R,n0"), "no single solution")]
)
def test_generate_prints_nothing_that_fails_its_checks(monkeypatch, made, message):
    monkeypatch.setattr(KIND, "generate", lambda preset, random: made)
    with pytest.raises(CommandError, match=message):
        run("generate", "futoshiki", "4-easy")


def test_generate_refuses_an_unknown_preset_and_an_empty_count():
    with pytest.raises(CommandError, match="choose from 4-easy, 4-medium"):
        run("generate", "futoshiki", "10-easy")
    with pytest.raises(CommandError, match="at least 1"):
        run("generate", "futoshiki", "4-easy", "--count", "0")
