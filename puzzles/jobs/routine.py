"""What the workers do unasked."""

from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from puzzles.jobs.auditing import start_audit
from puzzles.jobs.filling import start_fill
from puzzles.models import Bank, Job
from puzzles.models.job import ACTIVE
from puzzles.schedule import fill_schedule
from puzzles.stock import take_stock

# Jobs take turns, so few of these means a short wait for a curator's own.
TOP_UPS_AT_ONCE = 3
REST_AFTER_TROUBLE = timedelta(days=1)
AUDIT_EVERY = timedelta(days=7)
KEEP_JOBS_FOR = timedelta(days=30)


def tend() -> None:
    fill_schedule()
    top_up_banks()
    audit_if_due()
    Job.objects.filter(Q(automatic=True) | Q(dry_run=True), ended_at__lt=timezone.now() - KEEP_JOBS_FOR).delete()


def top_up_banks() -> None:
    fills = Job.objects.filter(task=Job.Task.FILL)
    troubled = ~Q(status=Job.Status.DONE) & Q(automatic=True, ended_at__gt=timezone.now() - REST_AFTER_TROUBLE)
    # Read before the stock, so that a job which ends between the two is not made up for a second time.
    left_alone = set(fills.filter(ACTIVE | troubled).values_list("bank", flat=True))
    room = max(0, TOP_UPS_AT_ONCE - fills.active().filter(automatic=True).count())
    short = [stock for stock in take_stock() if stock.shortfall and stock.bank.pk not in left_alone]
    short.sort(key=lambda stock: (stock.ready, stock.bank.purpose != Bank.Purpose.DAILY))
    for stock in short[:room]:
        with suppress(IntegrityError), transaction.atomic():
            start_fill(stock.bank, stock.shortfall, automatic=True)


def audit_if_due() -> None:
    now = timezone.now()
    recent = Q(status=Job.Status.DONE, ended_at__gt=now - AUDIT_EVERY) | Q(ended_at__gt=now - REST_AFTER_TROUBLE)
    if not Job.objects.filter(ACTIVE | recent, task=Job.Task.AUDIT, bank=None).exists():
        with suppress(IntegrityError), transaction.atomic():
            start_audit(None, automatic=True)
