"""What the workers do unasked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from puzzles.banks.schedule import fill_schedule
from puzzles.banks.stock import take_stock
from puzzles.jobs.auditing import start_audit
from puzzles.jobs.drilling import unsearched
from puzzles.jobs.filling import start_fill
from puzzles.jobs.grading import ungraded
from puzzles.models import Bank, Job
from puzzles.models.job import JobQuerySet

# Jobs take turns, so few of these means a short wait for a curator's own.
TOP_UPS_AT_ONCE = 3
AUDIT_EVERY = timedelta(days=7)
KEEP_JOBS_FOR = timedelta(days=30)


def do_routine_work() -> None:
    fill_schedule()
    top_up_banks()
    grade_if_due()
    audit_if_due()
    find_drills_if_due()
    Job.objects.filter(Q(automatic=True) | Q(dry_run=True), ended_at__lt=timezone.now() - KEEP_JOBS_FOR).delete()


def top_up_banks() -> None:
    fills = Job.objects.filter(task=Job.Task.FILL)
    # Read before the stock, so that a job which ends between the two is not made up for a second time.
    left_alone = set(_running_or_resting(fills).values_list("bank", flat=True))
    room = max(0, TOP_UPS_AT_ONCE - fills.active().filter(automatic=True).count())
    short = [stock for stock in take_stock() if stock.shortfall and stock.bank.pk not in left_alone]
    short.sort(key=lambda stock: (stock.ready, stock.bank.purpose != Bank.Purpose.DAILY))
    for stock in short[:room]:
        with _unless_another_beat_did():
            start_fill(stock.bank, stock.shortfall, is_top_up=True, automatic=True)


def audit_if_due() -> None:
    since = timezone.now() - AUDIT_EVERY
    audits = Job.objects.filter(task=Job.Task.AUDIT, bank=None)
    # All that a new site holds was proved when it shipped, or as it was stored.
    is_new = not Bank.objects.filter(created_at__lte=since).exists()
    if not (is_new or _running_or_resting(audits) or audits.filter(status=Job.Status.DONE, ended_at__gt=since)):
        with _unless_another_beat_did():
            start_audit(None, automatic=True)


def grade_if_due() -> None:
    _start_if_due(Job.Task.GRADE, ungraded().count)


def find_drills_if_due() -> None:
    _start_if_due(Job.Task.DRILLS, lambda: len(unsearched()))


def _start_if_due(task: Job.Task, count_waiting: Callable[[], int]) -> None:
    if not _running_or_resting(Job.objects.filter(task=task)) and (count := count_waiting()):
        with _unless_another_beat_did():
            Job.objects.create(task=task, goal=count, automatic=True)


def _running_or_resting(jobs: JobQuerySet) -> JobQuerySet:
    return jobs.active() | jobs.resting()


@contextmanager
def _unless_another_beat_did() -> Iterator[None]:
    with suppress(IntegrityError), transaction.atomic():
        yield
