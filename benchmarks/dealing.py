"""Dealing from 200,000 puzzles against 2,000: python -m benchmarks.dealing

Time is by the clock, so that a database server's share counts. Each size has a process and a database of its own, and
the two take turns, so that both meet the same load on the machine.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Manager
from random import Random
from statistics import median
from threading import Barrier

from benchmarks.catalogue import scratch_catalogue

SIZES = (2_000, 200_000)
DEALS = 1_000
MET = 50


def stock(size: int, random: Random) -> None:
    """Starter codes under made-up fingerprints, spread evenly over the Futoshiki banks."""
    from django.db import connection

    from puzzles.models import Bank, StoredPuzzle
    from puzzles.starter import starter_codes

    banks = Bank.objects.filter(kind="futoshiki", purpose=Bank.Purpose.ORDINARY)
    each = size // len(banks)
    for bank in banks:
        codes = random.choices(starter_codes(bank.kind, bank.preset), k=each)
        rows = [StoredPuzzle(bank=bank, code=code, fingerprint=random.randbytes(8).hex()) for code in codes]
        StoredPuzzle.objects.bulk_create(rows, batch_size=1000)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # As autovacuum soon would.


def measure(size: int, turns: Barrier) -> float:
    random = Random(1)
    with scratch_catalogue() as database:
        from django.db import connection
        from django.test.utils import CaptureQueriesContext

        from puzzles.banks.dealing import deal
        from puzzles.models import Bank

        stock(size, random)
        bank = Bank.objects.get(kind="futoshiki", preset="6-medium", purpose=Bank.Purpose.ORDINARY)
        met = list(bank.puzzles.order_by("pk").values_list("fingerprint", flat=True)[:MET])
        seconds, queries = [], set()
        for turn in SIZES * DEALS:
            turns.wait(600)
            if turn == size:
                with CaptureQueriesContext(connection) as captured:
                    start = time.perf_counter()
                    assert deal(bank.rules, bank.standard, met, random)
                    seconds.append(time.perf_counter() - start)
                queries.add(len(captured))
    print(f"{database}, {size:,} puzzles: a median of {median(seconds) * 1000:.2f} ms, in {sorted(queries)} queries")
    return median(seconds)


def main() -> None:
    with Manager() as manager, ProcessPoolExecutor(len(SIZES)) as processes:
        small, large = processes.map(measure, SIZES, [manager.Barrier(len(SIZES))] * len(SIZES))
    print(f"Ratio: {large / small:.2f} (at most 1.5)")


if __name__ == "__main__":
    main()
