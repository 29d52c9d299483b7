"""What the workers do unasked."""

from collections.abc import Iterator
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
from puzzles.models import Bank, Job
from puzzles.models.job import ACTIVE

# Jobs take turns, so few of these means a short wait for a curator's own.
TOP_UPS_AT_ONCE = 3
REST_AFTER_TROUBLE = timedelta(days=1)
AUDIT_EVERY = timedelta(days=7)
KEEP_JOBS_FOR = timedelta(days=30)


def tend() -> None:
    fill_schedule()
    top_up_banks()
    audit_if_due()
    find_drills_if_due()
    Job.objects.filter(Q(automatic=True) | Q(dry_run=True), ended_at__lt=timezone.now() - KEEP_JOBS_FOR).delete()


def top_up_banks() -> None:
    fills = Job.objects.filter(task=Job.Task.FILL)
    # Read before the stock, so that a job which ends between the two is not made up for a second time.
    left_alone = set(fills.filter(_running_or_resting()).values_list("bank", flat=True))
    room = max(0, TOP_UPS_AT_ONCE - fills.active().filter(automatic=True).count())
    short = [stock for stock in take_stock() if stock.shortfall and stock.bank.pk not in left_alone]
    short.sort(key=lambda stock: (stock.ready, stock.bank.purpose != Bank.Purpose.DAILY))
    for stock in short[:room]:
        with _unless_another_beat_did():
            start_fill(stock.bank, stock.shortfall, automatic=True)


def audit_if_due() -> None:
    recent = Q(status=Job.Status.DONE, ended_at__gt=timezone.now() - AUDIT_EVERY)
    if not Job.objects.filter(_running_or_resting() | recent, task=Job.Task.AUDIT, bank=None).exists():
        with _unless_another_beat_did():
            start_audit(None, automatic=True)


def find_drills_if_due() -> None:
    if not Job.objects.filter(_running_or_resting(), task=Job.Task.DRILLS).exists() and (count := len(unsearched())):
        with _unless_another_beat_did():
            Job.objects.create(task=Job.Task.DRILLS, goal=count, automatic=True)


def _running_or_resting() -> Q:
    lately = Q(automatic=True, ended_at__gt=timezone.now() - REST_AFTER_TROUBLE)
    return ACTIVE | (lately & ~Q(status=Job.Status.DONE))


@contextmanager
def _unless_another_beat_did() -> Iterator[None]:
    with suppress(IntegrityError), transaction.atomic():
        yield
