"""Dealing from 200,000 puzzles against 2,000: python -m benchmarks.dealing"""

import time
from random import Random
from statistics import median

from benchmarks.catalogue import scratch_catalogue

SIZES = (2_000, 200_000)
DEALS = 1_000
MET = 50


def grow_to(size: int, random: Random) -> None:
    """Starter codes under made-up fingerprints, spread evenly over the Futoshiki banks."""
    from django.db import connection

    from puzzles.models import Bank, StoredPuzzle
    from puzzles.starter import starter_codes

    banks = Bank.objects.filter(kind="futoshiki", purpose=Bank.Purpose.ORDINARY)
    each = (size - StoredPuzzle.objects.count()) // len(banks)
    for bank in banks:
        codes = random.choices(starter_codes(bank.kind, bank.preset), k=each)
        rows = [StoredPuzzle(bank=bank, code=code, fingerprint=random.randbytes(8).hex()) for code in codes]
        StoredPuzzle.objects.bulk_create(rows, batch_size=1000)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # As autovacuum soon would.


def measure(random: Random) -> tuple[float, set[int]]:
    """The median seconds of a deal, by the clock so that a database server's share counts, and its queries."""
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from puzzles.dealing import deal
    from puzzles.models import Bank

    bank = Bank.objects.get(kind="futoshiki", preset="6-medium", purpose=Bank.Purpose.ORDINARY)
    met = list(bank.puzzles.order_by("pk").values_list("fingerprint", flat=True)[:MET])
    seconds, queries = [], set()
    for _ in range(DEALS):
        with CaptureQueriesContext(connection) as captured:
            start = time.perf_counter()
            assert deal(bank.rules, bank.standard, met, random)
            seconds.append(time.perf_counter() - start)
        queries.add(len(captured))
    return median(seconds), queries


def main() -> None:
    random = Random(1)
    medians = []
    with scratch_catalogue() as database:
        for size in SIZES:
            grow_to(size, random)
            seconds, queries = measure(random)
            medians.append(seconds)
            print(f"{database}, {size:,} puzzles: {seconds * 1000:.2f} ms a deal, in {sorted(queries)} queries")
    print(f"Ratio: {medians[1] / medians[0]:.2f} (at most 1.5)")


if __name__ == "__main__":
    main()
