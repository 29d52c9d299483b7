"""Real worker and beat processes, on whichever database and broker the tests run with."""

import pytest
from django.core.cache import cache
from django.db.models import Count, F
from django.utils import timezone

from orderfern_site.celery import app
from puzzles.jobs.filling import start_fill
from puzzles.jobs.routine import AUDIT_EVERY
from puzzles.kinds.registry import KINDS
from puzzles.models import Bank, Daily, Drill, Job, WorkerHeartbeat
from puzzles.starter import load_starter_banks
from tests.processes import beat, kill_group, wait_for, worker
from tests.puzzles.catalogue import bank

pytestmark = [pytest.mark.processes, pytest.mark.django_db(transaction=True)]


@pytest.fixture(autouse=True)
def empty_banks():
    cache.clear()
    load_starter_banks(per_bank=0)
    Bank.objects.update(target=0)


def test_a_worker_and_beat_fill_audit_schedule_and_find_drills_unasked():
    daily = bank(KINDS["four-winds"].week[0], "daily", "four-winds")
    Bank.objects.filter(pk__in=[bank().pk, daily.pk]).update(target=12)
    Bank.objects.update(created_at=timezone.now() - AUDIT_EVERY)
    assert not WorkerHeartbeat.is_recent()
    with worker(), beat():
        wait_for(lambda: Job.objects.filter(task="audit", status="done").exists() and Drill.objects.exists())
        wait_for(lambda: Daily.objects.filter(puzzle__bank=daily).count() >= 8)
        wait_for(bank().jobs.filter(status="done").exists)
    assert bank().puzzles.filter(status="published").count() == 12
    assert Job.objects.get(task="audit").kept == 24
    assert WorkerHeartbeat.is_recent()


@pytest.mark.concurrent
def test_a_killed_worker_repeated_messages_and_two_workers_lose_nothing_and_double_nothing():
    target = bank("3", kind="four-winds")
    job = start_fill(target, 100_000)
    jobs = Job.objects.filter(pk=job.pk)
    with beat():
        with worker() as doomed:
            wait_for(jobs.filter(kept__gt=0, batch_starts__gt=0).exists)
            kill_group(doomed)
        job = jobs.annotate(stored=Count("puzzles")).get()
        assert (job.status, job.kept) == ("running", job.stored)

        with worker(), worker():
            # Its message died with the worker, so beat must send it again.
            wait_for(jobs.filter(batch__gt=job.batch).exists)
            job.refresh_from_db()
            for batch in [job.batch - 1, job.batch, job.batch + 1] * 2:
                app.send_task("puzzles.tasks.run_job", [job.pk, batch])
            wait_for(jobs.filter(batch__gt=job.batch + 1).exists)
            # A new batch number, so that a batch in hand cannot write the old goal back.
            jobs.update(goal=F("kept") + 10, batch=F("batch") + 1)
            wait_for(jobs.filter(status="done").exists)
    job.refresh_from_db()
    assert job.goal == job.kept == job.puzzles.count() == target.puzzles.count()
