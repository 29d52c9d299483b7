import ctypes
from datetime import timedelta
from functools import partial
from itertools import cycle

import pytest
from django.db import OperationalError

from puzzles.jobs import filling, running
from puzzles.jobs.filling import start_fill
from puzzles.jobs.running import cancel, claim_waiting, retry, run_batch
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import GaveUp
from puzzles.models import Job
from tests.clocks import AN_HOUR
from tests.processes import at_once
from tests.puzzles.catalogue import NO_SOLUTION, bank, finish, read, spare, starters, turned

pytestmark = pytest.mark.usefixtures("banks")


@pytest.fixture(autouse=True)
def generates(monkeypatch):
    """Sets what the generator gives, or raises, in turn. By default, one new puzzle to a batch."""

    def script(results):
        def generate(preset, random):
            if isinstance(result := next(turns), BaseException):
                raise result
            return result

        turns = cycle(results)
        monkeypatch.setattr(KINDS["futoshiki"], "generate", generate)

    script(starters()[3:])
    monkeypatch.setattr(running, "BATCH_SECONDS", 0)
    return script


def test_a_fill_counts_what_it_kept_and_why_it_rejected_the_rest(generates):
    generates([spare(), turned(spare()), GaveUp(), read(NO_SOLUTION), spare(preset="4-hard"), spare(1)])
    job = finish(start_fill(bank(), 2))
    assert (job.status, job.progress, job.kept, job.puzzles.count()) == ("done", 2, 2, 2)
    assert job.rejected == {"duplicate": 1, "gave-up": 1, "no-solution": 1, "misfit": 1}


def test_a_bank_that_cannot_grow_ends_its_job_and_says_so(generates, monkeypatch):
    monkeypatch.setattr(running, "BATCH_SECONDS", AN_HOUR)
    generates([spare(), spare(1)])
    job = finish(start_fill(bank(), 50))
    assert (job.status, job.kept) == ("exhausted", 2)
    assert "cannot grow" in job.message


def test_a_batch_delivered_twice_happens_once():
    job = start_fill(bank(), 5)
    assert run_batch(job.pk, 0).kept == 1
    assert run_batch(job.pk, 0) is None
    assert job.puzzles.count() == 1


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_of_workers_racing_through_a_job_one_saves_each_batch():
    job = start_fill(bank(), 8)
    for batch in range(8):
        saved = at_once(*[partial(run_batch, job.pk, batch)] * 3)
        assert saved.count(None) == 2
    job.refresh_from_db()
    assert (job.status, job.kept, job.puzzles.count()) == ("done", 8, 8)


def test_cancelling_drops_the_batch_in_hand_and_a_retry_carries_on(monkeypatch):
    job = start_fill(bank(), 3)
    run_batch(job.pk, 0)
    work = filling.work
    with monkeypatch.context() as patch:
        patch.setattr(filling, "work", lambda *arguments: cancel(Job.objects.all()) and work(*arguments))
        assert run_batch(job.pk, 1) is None
    job.refresh_from_db()
    assert (job.status, job.puzzles.count()) == ("cancelled", 1)

    assert retry(Job.objects.all()) == 1
    job.refresh_from_db()
    assert (finish(job).status, job.puzzles.count()) == ("done", 3)
    assert retry(Job.objects.all()) == cancel(Job.objects.all()) == 0


def test_a_job_stops_at_its_time_limit_and_keeps_its_work():
    job = finish(start_fill(bank(), 5, time_limit=0))
    assert (job.status, job.kept, job.puzzles.count()) == ("timed-out", 1, 1)


def test_an_error_fails_the_job_with_its_message(generates):
    generates([RuntimeError("no more ink")])
    job = finish(start_fill(bank(), 1))
    assert (job.status, job.message) == ("failed", "RuntimeError: no more ink")


@pytest.mark.parametrize("trouble", [OperationalError, SystemExit])
def test_a_lost_batch_is_tried_again_but_not_for_ever(generates, trouble):
    generates([trouble()])
    job = start_fill(bank(), 1)
    for _ in range(running.MOST_STARTS_OF_A_BATCH):
        with pytest.raises(trouble):
            run_batch(job.pk, 0)
    assert finish(job).status == "failed"
    assert "never ended" in job.message


@pytest.mark.parametrize("stop", [SystemExit, KeyboardInterrupt])
def test_a_stop_that_arrives_while_numba_compiles_does_not_fail_the_job(monkeypatch, stop):
    @ctypes.CFUNCTYPE(None)
    def called_by_the_compiler():
        raise stop

    def work(job, is_time_up):
        called_by_the_compiler()
        raise RuntimeError("no compiled object yet")

    monkeypatch.setattr(filling, "work", work)
    job = start_fill(bank(), 1)
    with pytest.raises(stop):
        run_batch(job.pk, 0)
    job.refresh_from_db()
    assert job.is_active


def test_a_job_is_sent_once_and_again_when_it_goes_quiet(time_machine):
    job = start_fill(bank(), 5)
    assert claim_waiting() == [(job.pk, 0)]
    assert claim_waiting() == []
    time_machine.move_to(run_batch(job.pk, 0).sent_at + timedelta(seconds=31))
    assert claim_waiting() == [(job.pk, 1)]
