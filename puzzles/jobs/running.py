import logging
import time
from collections.abc import Iterator
from datetime import timedelta
from types import ModuleType

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from puzzles.jobs import auditing, drilling, filling, grading, importing
from puzzles.jobs.stopping import raising_dropped_exits
from puzzles.models import Job
from puzzles.models.job import ACTIVE

logger = logging.getLogger(__name__)

BATCH_SECONDS = 1.0
MOST_STARTS_OF_A_BATCH = 10
TASKS: dict[str, ModuleType] = {
    Job.Task.FILL: filling,
    Job.Task.IMPORT: importing,
    Job.Task.AUDIT: auditing,
    Job.Task.DRILLS: drilling,
    Job.Task.GRADE: grading,
}


def run_batch(job_id: int, batch: int) -> Job | None:
    """Returns the job as this batch left it, or None if the batch was already saved or the job has ended."""
    unsaved = Job.objects.active().filter(pk=job_id, batch=batch)
    unsaved.update(status=Job.Status.RUNNING, batch_starts=F("batch_starts") + 1, sent_at=timezone.now())
    job = unsaved.first()
    if job is None:
        return None
    if job.batch_starts > MOST_STARTS_OF_A_BATCH:
        _stop(unsaved, Job.Status.FAILED, f"Workers began one batch {MOST_STARTS_OF_A_BATCH} times and never ended it.")
        return None
    try:
        return _work_and_save(job, unsaved)
    except (OperationalError, InterfaceError):
        raise  # The database's trouble, not the job's: beat sends it again.
    except Exception as error:
        logger.exception("Job %s failed", job_id)
        _stop(unsaved, Job.Status.FAILED, f"{type(error).__name__}: {error}")
        return None


def _work_and_save(job: Job, unsaved: QuerySet[Job]) -> Job | None:
    task = TASKS[job.task]
    began = time.monotonic()
    with raising_dropped_exits():
        found = task.work(job, lambda: time.monotonic() - began >= BATCH_SECONDS)
    with transaction.atomic():
        # Of two workers with the same batch only one gets past this, and a cancelled job stops both.
        if not unsaved.update(batch=job.batch + 1):
            return None
        task.save(job, found)
        job.batch, job.batch_starts, job.sent_at = job.batch + 1, 0, timezone.now()
        job.seconds_worked += time.monotonic() - began
        if job.is_active and job.seconds_worked >= job.time_limit:
            job.end(Job.Status.TIMED_OUT, "It reached its time limit. What it did is kept, and a retry carries on.")
        job.save()
    return job


def run_here(job: Job) -> Iterator[Job]:
    """Without a worker, yielding after each batch. A worker that joins in does no harm."""
    while job.is_active:
        run_batch(job.pk, job.batch)
        job.refresh_from_db()
        yield job


def claim_waiting() -> list[tuple[int, int]]:
    """The id and batch of each job that was never sent to a worker, or whose message or worker seems lost."""
    stale = timezone.now() - timedelta(seconds=settings.JOB_RESEND_SECONDS)
    waiting = Job.objects.active().filter(Q(sent_at=None) | Q(sent_at__lt=stale))
    return [
        (job_id, batch)
        for job_id, batch in waiting.order_by("automatic", "pk").values_list("pk", "batch")
        if waiting.filter(pk=job_id).update(sent_at=timezone.now())
    ]


def cancel(jobs: QuerySet[Job]) -> int:
    return _stop(jobs, Job.Status.CANCELLED, "")


def retry(jobs: QuerySet[Job]) -> int:
    """Carries on from where each stopped, with its whole time limit again."""
    stopped = jobs.exclude(ACTIVE).exclude(status=Job.Status.DONE)
    return stopped.update(
        status=Job.Status.QUEUED,
        automatic=False,
        message="",
        ended_at=None,
        sent_at=None,
        seconds_worked=0,
        batch=F("batch") + 1,
        batch_starts=0,
    )


def _stop(jobs: QuerySet[Job], status: Job.Status, message: str) -> int:
    return jobs.filter(ACTIVE).update(status=status, message=message, ended_at=timezone.now())
