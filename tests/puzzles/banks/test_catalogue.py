import pytest

from puzzles.banks import curating
from puzzles.banks.catalogue import examine, find, store
from puzzles.kinds.registry import KINDS, encode
from puzzles.kinds.terms import Proof, TooHard
from puzzles.models import StoredPuzzle
from tests.processes import at_once
from tests.puzzles.catalogue import NO_SOLUTION, SEVERAL_SOLUTIONS, admit, bank, read, spare, starters, turned
from tests.puzzles.kinds.futoshiki.samples import NEEDS_A_DEEP_WHAT_IF

pytestmark = pytest.mark.usefixtures("banks")


def test_a_new_puzzle_is_graded_and_published():
    puzzle = spare(preset="5-hard")
    assert admit(puzzle, bank("5-hard")).outcome == "new"
    stored = find(turned(puzzle))
    assert (stored.code, stored.level, stored.status) == (encode(puzzle), "hard", "published")
    assert {"x-wing", "what-if"} & set(stored.techniques.split())


def test_a_bank_can_hold_new_puzzles_for_review():
    careful = bank()
    careful.holds_for_review = True
    assert admit(spare(), careful).stored.status == "review"


def test_with_no_bank_named_a_puzzle_goes_where_it_fits():
    assert admit(spare(preset="6-medium"), None).stored.bank == bank("6-medium")


@pytest.mark.parametrize(
    ("puzzle", "verdict"),
    [
        (read(NO_SOLUTION), "No solution"),
        (read(SEVERAL_SOLUTIONS), "Several solutions"),
        (spare(preset="5-easy"), "Wrong size or level: it is 5×5, not 4×4"),
        (spare(preset="4-hard"), "Wrong size or level: it is graded hard, not easy"),
        (turned(starters()[0]), "Duplicate: puzzle"),
    ],
)
def test_an_unfit_puzzle_is_refused_with_the_reason(puzzle, verdict):
    assert str(admit(puzzle, bank())).startswith(verdict)
    assert bank().puzzles.count() == 3


def test_an_expert_goes_to_its_bank_unless_it_is_too_long_to_follow():
    assert admit(spare(preset="7-expert"), None).stored.bank == bank("7-expert")
    for into in (None, bank("7-expert")):
        assert "steps of what-ifs, and an Expert allows 12" in str(admit(read(NEEDS_A_DEEP_WHAT_IF), into))


def test_a_puzzle_of_a_size_that_no_bank_has_is_told_so():
    assert "no bank takes this 3×3, graded easy" in str(admit(read("3:1,2,0,2,0,0,0,0,0"), None))


def test_every_version_is_proved(monkeypatch):
    kind = KINDS["futoshiki"]
    prove, last = kind.prove, kind.versions(spare())[-1]
    monkeypatch.setattr(kind, "prove", lambda puzzle: Proof(()) if puzzle == last else prove(puzzle))
    assert admit(spare(), bank()).outcome == "no-solution"


def test_a_puzzle_that_exhausts_the_proofs_budget_is_refused(monkeypatch):
    def give_up(puzzle):
        raise TooHard

    monkeypatch.setattr(KINDS["futoshiki"], "prove", give_up)
    assert admit(spare(), bank()).outcome == "too-hard"


def test_a_retired_puzzle_cannot_come_back_in_any_version(curator):
    curating.retire(bank().puzzles.all(), curator)
    assert str(admit(turned(starters()[0]), bank())).endswith("(retired)")
    assert find(starters()[0]).status_changed_by == curator


def test_the_originals_cannot_be_added_to_or_retired(curator):
    originals = bank("", "originals")
    assert admit(spare(), originals).outcome == "misfit"
    assert curating.retire(originals.puzzles.all(), curator) == []
    assert originals.puzzles.filter(status="published").count() == 24


@pytest.mark.parametrize(
    ("change", "moves"),
    [
        (curating.publish, {"review": "published"}),
        (curating.retire, {"review": "retired", "published": "retired", "faulty": "retired"}),
        (curating.restore, {"retired": "published"}),
    ],
)
def test_each_change_of_status_applies_to_its_own_statuses_only(change, moves, curator):
    for status in StoredPuzzle.Status.values:
        bank().puzzles.update(status=status)
        change(bank().puzzles.all(), curator)
        assert {stored.status for stored in bank().puzzles.all()} == {moves.get(status, status)}


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_two_versions_stored_at_once_make_one_row():
    verdicts = [examine(spare(), bank()), examine(turned(spare()), bank())]
    results = at_once(*(lambda verdict=verdict: store(verdict, "entered") for verdict in verdicts))
    assert sorted(result.outcome for result in results) == ["duplicate", "new"]
    assert bank().puzzles.count() == 4
