from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from puzzles.models import Bank, Daily, StoredPuzzle


@dataclass(frozen=True)
class Stock:
    bank: Bank
    ready: int
    """Published and, in a daily's bank, not yet scheduled."""
    in_review: int
    faulty: int

    @property
    def shortfall(self) -> int:
        return 0 if self.bank.is_fixed else max(0, self.bank.target - self.ready - self.in_review)


def stock_of(bank_id: int) -> Stock:
    return take_stock(Bank.objects.filter(pk=bank_id))[0]


def take_stock(banks: QuerySet[Bank] | None = None) -> list[Stock]:
    chosen = list(Bank.objects.all() if banks is None else banks)
    status = StoredPuzzle.Status
    rows = StoredPuzzle.objects.filter(bank__in=chosen).values_list("bank", "status").annotate(count=Count("*"))
    counts = Counter({(bank, state): count for bank, state, count in rows})
    spent = Daily.objects.filter(puzzle__status=status.PUBLISHED, puzzle__bank__purpose=Bank.Purpose.DAILY)
    scheduled = Counter(spent.values_list("puzzle__bank", flat=True))
    return [
        Stock(
            bank,
            ready=counts[bank.pk, status.PUBLISHED] - scheduled[bank.pk],
            in_review=counts[bank.pk, status.REVIEW],
            faulty=counts[bank.pk, status.FAULTY],
        )
        for bank in chosen
    ]
