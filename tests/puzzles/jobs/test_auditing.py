from random import Random

import pytest
from django.utils import timezone

from puzzles.banks import curating
from puzzles.banks.catalogue import find
from puzzles.banks.dealing import deal
from puzzles.banks.schedule import daily_code
from puzzles.jobs import running
from puzzles.jobs.auditing import start_audit
from puzzles.kinds.registry import decode, encode
from puzzles.models import StoredPuzzle
from tests.puzzles.catalogue import NO_SOLUTION, SEVERAL_SOLUTIONS, bank, finish, read, spare, starters

pytestmark = pytest.mark.usefixtures("banks")


def test_an_audit_passes_sound_puzzles_and_records_their_techniques(monkeypatch):
    monkeypatch.setattr(running, "BATCH_SECONDS", 0)
    job = finish(start_audit(bank("", "originals")))
    assert (job.status, job.progress, job.kept, job.rejected) == ("done", 24, 24, {})
    assert all(stored.level and stored.techniques and stored.audited_at for stored in job.bank.puzzles.all())


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ({"code": encode(read(NO_SOLUTION))}, "No solution"),
        ({"code": encode(read(SEVERAL_SOLUTIONS))}, "Several solutions"),
        ({"code": "f1!"}, "Unreadable"),
        ({"code": encode(spare())}, "Changed since it was stored"),
        ({"level": "hard", "audited_at": timezone.now()}, "Wrong size or level: it is stored as hard"),
    ],
)
def test_an_audit_takes_a_corrupted_puzzle_out_of_play(damage, fault, curator):
    bank().puzzles.update(**damage)
    job = finish(start_audit(bank()))
    assert job.kept == 0
    assert job.message.startswith("3 puzzles failed, and are out of play.")
    assert all(stored.fault.startswith(fault) for stored in bank().puzzles.all())
    assert curating.restore(bank().puzzles.all(), curator) == []
    assert deal(bank().rules, bank().standard, [], Random(1)) is None


def test_an_audit_catches_a_puzzle_in_the_wrong_bank():
    bank("4-hard").puzzles.update(bank=bank())
    assert finish(start_audit(bank())).rejected == {"misfit": 3}


def test_a_failed_audit_changes_even_a_begun_daily():
    today = timezone.now().date()
    stored = find(decode(daily_code("futoshiki", today)))
    StoredPuzzle.objects.filter(pk=stored.pk).update(code=encode(read(NO_SOLUTION)))
    finish(start_audit(stored.bank))
    replacement = find(decode(daily_code("futoshiki", today)))
    assert replacement != stored
    assert replacement.status == "published"


def test_a_repaired_puzzle_comes_back_for_review():
    bank().puzzles.update(status="faulty", fault="Unreadable")
    finish(start_audit(bank()))
    assert (find(starters()[0]).status, find(starters()[0]).fault) == ("review", "")
