"""Cancels and retries jobs for a curator, and says what follows from that."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from puzzles.banks.stock import stock_of
from puzzles.jobs import running
from puzzles.models import Job
from puzzles.wording import counted


def cancel_jobs(request: HttpRequest, jobs: QuerySet[Job]) -> list[Job]:
    """Returns those that it cancelled."""
    chosen = list(jobs)
    active = Job.objects.filter(pk__in=[job.pk for job in chosen if job.is_active])
    if count := running.cancel(active):
        one = "Cancelled {count} job. Nothing that it had done is undone."
        many = "Cancelled {count} jobs. Nothing that they had done is undone."
        messages.success(request, counted(count, one, many))
    if left := len(chosen) - count:
        messages.warning(request, counted(left, "{count} job had already ended.", "{count} jobs had already ended."))
    cancelled = list(active.filter(status=Job.Status.CANCELLED))
    resting = Job.objects.resting()
    for bank in {job.bank for job in cancelled if job.task == Job.Task.FILL and job.bank}:
        if stock_of(bank.pk).shortfall and not resting.filter(bank=bank).exists():
            messages.info(request, f"{bank} is below its target, so the workers will still top it up.")
    return cancelled


def retry_jobs(request: HttpRequest, jobs: QuerySet[Job]) -> None:
    chosen = jobs.count()
    if count := running.retry(jobs):
        messages.success(request, counted(count, "Queued {count} job again.", "Queued {count} jobs again."))
    if left := chosen - count:
        one = "{count} job needs no retry: it is done, or under way."
        many = "{count} jobs need no retry: they are done, or under way."
        messages.warning(request, counted(left, one, many))


def tell_of_rest(request: HttpRequest, job: Job) -> None:
    if job.rests_until:
        messages.warning(request, render_to_string("admin/desk/resting.html", {"job": job, "link": True}))
