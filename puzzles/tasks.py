from celery import shared_task
from django.core.cache import cache

from puzzles.jobs.routine import do_routine_work
from puzzles.jobs.running import claim_waiting, run_batch
from puzzles.models import WorkerHeartbeat

ROUTINE_DONE = "banks-tended"
ROUTINE_EVERY_SECONDS = 60


@shared_task
def tick() -> None:
    """Sending jobs from here is what spares a request from ever waiting for the broker."""
    WorkerHeartbeat.beat()
    if cache.add(ROUTINE_DONE, True, ROUTINE_EVERY_SECONDS):
        do_routine_work()
    for job_id, batch in claim_waiting():
        run_job.delay(job_id, batch)


@shared_task
def run_job(job_id: int, batch: int) -> None:
    WorkerHeartbeat.beat()
    job = run_batch(job_id, batch)
    if job and job.is_active:
        run_job.delay(job.pk, job.batch)
    elif job:
        cache.delete(ROUTINE_DONE)
