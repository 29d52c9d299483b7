from urllib.parse import parse_qs, urlsplit

import pytest

from play.learn.judging import judge
from puzzles.kinds.registry import KINDS
from puzzles.starter import FOLDER, load_starter_banks
from puzzles.teaching.solving import solve

# Its first row and its last column each lack one digit, 4 and 3; the 2 in row 2, column 1 follows later.
FUTOSHIKI = ("f14uX4e1lzl7x9Q", {0: 1, 1: 3, 7: 2, 15: 1})
FUTOSHIKI_CASES = [
    ({2: 2}, "right"),
    ({11: 3}, "right"),
    ({2: 2, 8: 2}, "right"),
    ({8: 2}, "other"),
    ({2: 4}, "wrong"),
    ({2: 2, 8: 4}, "wrong"),
    ({18: 2}, "none"),
    ({0: 0}, "none"),
]


def changed(entries, changes):
    return tuple(changes.get(slot, value) for slot, value in enumerate(entries))


def verdict_on(code, start, answer):
    puzzle, solution = solve(code)
    start = changed((0,) * len(solution), start)
    return judge(puzzle, solution, KINDS[puzzle.kind].exercise(puzzle, solution, start), changed(start, answer))


@pytest.mark.parametrize(("answer", "outcome"), FUTOSHIKI_CASES, ids=str)
def test_a_digit_is_judged(answer, outcome):
    assert verdict_on(*FUTOSHIKI, answer).outcome == outcome


def test_either_of_two_right_steps_gets_its_own_reason():
    assert verdict_on(*FUTOSHIKI, {2: 2}).explanation.steps[-1].text.startswith("Row 1, column 3 must be 2")
    assert verdict_on(*FUTOSHIKI, {11: 3}).explanation.steps[-1].text.startswith("Row 3, column 4 must be 3")


def starter_exercises(technique):
    lines = (FOLDER / "drills" / "futoshiki.txt").read_text().splitlines()
    for _, code, entries in [line.split() for line in lines if line.startswith(f"{technique} ")][::12]:
        puzzle, solution = solve(code)
        yield puzzle, solution, KINDS["futoshiki"].exercise(puzzle, solution, tuple(map(int, entries.split(","))))


@pytest.mark.parametrize(
    "technique",
    ["naked-pair", "hidden-pair", "naked-triple", "hidden-triple", "x-wing", "what-if", "long-what-if", "deep-what-if"],
)
def test_striking_notes_as_the_lesson_says_is_right_and_striking_an_answer_is_wrong(technique):
    exercises = list(starter_exercises(technique))
    assert exercises
    for puzzle, solution, exercise in exercises:
        step, area = exercise.steps[0], puzzle.size**2
        assert {each.technique for each in step.steps} == {technique}
        slot, left = step.move[0]
        struck = exercise.start[slot] & ~left
        for answer in (dict(step.move), {slot: exercise.start[slot] ^ (struck & -struck)}):
            assert judge(puzzle, solution, exercise, changed(exercise.start, answer)).outcome == "right"
        spoiled = changed(exercise.start, {slot: exercise.start[slot] ^ 1 << solution[slot - area] - 1})
        assert judge(puzzle, solution, exercise, spoiled).wrong == (slot,)
        assert judge(puzzle, solution, exercise, changed(exercise.start, {slot: 0})).outcome == "none"
        added = changed(exercise.start, {slot: (1 << puzzle.size) - 1})
        assert judge(puzzle, solution, exercise, added).outcome == "none"
        assert judge(puzzle, solution, exercise, exercise.start).outcome == "none"


@pytest.mark.parametrize(("length", "outcome"), [(4, "right"), (5, "wrong")])
def test_a_line_is_judged_by_its_length(length, outcome):
    assert verdict_on("w155d5a44e3a2c1", {}, {3: length}).outcome == outcome


def test_any_line_that_a_what_if_lengthens_is_right_and_gets_its_own_reason():
    lines = (FOLDER / "drills" / "four-winds.txt").read_text().splitlines()
    _, code, entries = next(line.split() for line in lines if line.startswith("line-what-if "))
    (puzzle, solution), start = solve(code), tuple(map(int, entries.split(",")))
    exercise = KINDS["four-winds"].exercise(puzzle, solution, start)
    slots = {slot for step in exercise.steps for slot, _ in step.move}
    assert len(slots) > 1
    for slot in slots:
        judged = judge(puzzle, solution, exercise, changed(start, {slot: start[slot] + 1}))
        assert (judged.outcome, judged.explanation.move[0][0]) == ("right", slot)
        assert "dead end" in judged.explanation.steps[-1].text


@pytest.mark.django_db
def test_a_new_installation_drills_every_technique(client, cases):
    load_starter_banks(per_bank=1)
    for technique in cases.kind.techniques.values():
        response = client.get(f"/learn/{cases.kind.slug}/{technique.slug}/drill/", follow=True)
        assert f"<h1>{technique.name} " in response.text
        address = urlsplit(response.redirect_chain[-1][0])
        puzzle, solution = solve(address.path.split("/")[-2])
        start = response.context["start"]["entries"]
        assert cases.kind.explain(puzzle, solution, start).technique == technique.slug
        answer = ".".join(map(str, cases.kind.explain(puzzle, solution, start).applied_to(start)))
        verdict = client.get(f"{address.path}verdict/", parse_qs(address.query) | {"answer": answer})
        assert verdict.context["verdict"]["outcome"] == "right"


@pytest.mark.django_db
def test_a_made_up_position_is_no_drill(client, cases):
    hardest = list(cases.kind.techniques)[-1]
    simplest = next(iter(cases.kind.techniques))
    for slug, entries, reason in [
        (hardest, cases.blank, "not a drill of this technique"),
        ("unheard-of", cases.blank, "not a drill of this technique"),
        (simplest, cases.solution, "already solved"),
    ]:
        board = ".".join(map(str, entries))
        assert client.get(f"/drill/{slug}/{cases.code}/", {"entries": board}).status_code == 404
        refusal = client.get(f"/drill/{slug}/{cases.code}/verdict/", {"entries": board, "answer": board})
        assert (refusal.status_code, reason in refusal.text) == (404, True)
    assert client.get(f"/drill/{simplest}/{cases.code}/", {"entries": "x"}).status_code == 404
