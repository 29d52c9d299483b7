from celery import shared_task
from django.core.cache import cache

from puzzles.jobs.routine import tend
from puzzles.jobs.running import claim_waiting, run_batch
from puzzles.models import WorkerHeartbeat

TENDED = "banks-tended"
TEND_EVERY_SECONDS = 60


@shared_task
def tick() -> None:
    """Beat's one task. Sending jobs from here is what spares a request from ever waiting for the broker."""
    WorkerHeartbeat.beat()
    if cache.add(TENDED, True, TEND_EVERY_SECONDS):
        tend()
    for job_id, batch in claim_waiting():
        run_job.delay(job_id, batch)


@shared_task
def run_job(job_id: int, batch: int) -> None:
    WorkerHeartbeat.beat()
    job = run_batch(job_id, batch)
    if job and job.is_active:
        run_job.delay(job.pk, job.batch)
    elif job:
        cache.delete(TENDED)
