"""Dealing, saving and the finish panel with 1,000,000 results against 100,000: python -m benchmarks.results

On PostgreSQL and Redis: python -m tests.servers python -m benchmarks.results

Each result has its finished game and its counted attempt. Time is by the clock, for the whole request. Each size has a
process and a database of its own, and the two take turns, so that both meet the same load on the machine.
"""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Manager
from pathlib import Path
from statistics import median
from threading import Barrier
from uuid import uuid4

from benchmarks import documents
from benchmarks.catalogue import scratch_catalogue

SIZES = (100_000, 1_000_000)
MEMBERS = 1_000
TURNS = 150
KIND, PRESET = "futoshiki", "6-medium"


def stock(size: int) -> None:
    """The same members at both sizes, so the one who plays has ten times the history too."""
    from django.db import connection, transaction

    from accounts.models import User
    from play.models import Ledger
    from puzzles.models import StoredPuzzle, Tally

    users = User.objects.bulk_create(User(username=f"member-{number}") for number in range(MEMBERS))
    Ledger.objects.bulk_create(Ledger(user=user, revision=2 * size // MEMBERS) for user in users)
    puzzles = StoredPuzzle.objects.all()
    each = size // len(puzzles)
    bands = {str(60 + 2 * band): 1 for band in range(min(each, 200))}
    Tally.objects.bulk_create(Tally(puzzle=row, finishes=each, timed=len(bands), bands=bands) for row in puzzles)

    on_postgres = connection.vendor == "postgresql"
    digest = "md5(n::text)" if on_postgres else "lower(hex(randomblob(16)))"
    user, revision = f"{users[0].pk} + n % {MEMBERS}", f"2 * (n / {MEMBERS})"
    shared = {"user_id": user, "code": "'f1' || n", "context": "'free'"}
    label = {"attempt": digest, "kind": f"'{KIND}'", "preset": f"'{PRESET}'", "revision": f"{revision} + 1"}
    solve = {"entries": "'[]'", "clock": "n", "assisted": "false", "finished_at": "n"}
    days = dict.fromkeys(["started_on", "finished_on"], f"'{documents.DAY}'")
    tables = {
        "play_result": shared | label | solve | days,
        "play_game": shared | {"record": "'{}'", "revision": f"{revision} + 2", "save_id": digest},
        "puzzles_countedattempt": {"digest": f"{digest}::uuid" if on_postgres else digest},
    }
    numbers = f"WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < {size - 1})"
    with connection.cursor() as cursor:
        # Only to fill the tables sooner.
        cursor.execute("SET session_replication_role = replica" if on_postgres else "PRAGMA cache_size = -400000")
        with transaction.atomic():
            for table, columns in tables.items():
                values = ", ".join(columns.values())
                cursor.execute(f"INSERT INTO {table} ({', '.join(columns)}) {numbers} SELECT {values} FROM numbers")
        cursor.execute("RESET session_replication_role" if on_postgres else "PRAGMA cache_size = -2000")
        if on_postgres:
            cursor.execute("ANALYZE")  # As autovacuum soon would.


def requests() -> dict[str, Callable[[], bool]]:
    """Each says whether it got the answer that it should."""
    from django.test import Client

    from accounts.models import User
    from play.saves.ledger import read_ledger
    from puzzles.starter import starter_codes

    user, client = User.objects.get(username="member-0"), Client(headers={"host": "localhost"})
    client.force_login(user)
    code = starter_codes(KIND, PRESET)[0]
    game, result = documents.game(code, 20), documents.result(code)
    ledger, base, stamp = read_ledger(user.pk), 0, uuid4().hex
    since, seen = ledger.revision, {"revision": ledger.revision, "stamp": ledger.stamp}

    def save() -> bool:
        nonlocal since, base, seen
        saves, results = [{"id": uuid4().hex, "base": base, "record": game}], [result | {"attempt": uuid4().hex}]
        sent = {"owner": user.owner_key.hex, "since": since, "seen": seen, "stamp": stamp}
        reply = client.post("/sync/", sent | {"saves": saves, "results": results}, "application/json").json()
        until, seen = reply["until"], reply["latest"]
        both_taken: bool = until == since + 2
        since = base = until
        return both_taken

    def finish() -> bool:
        return (
            "%" in client.post("/finish/", result | {"attempt": uuid4().hex, "finishedAt": 0}, "application/json").text
        )

    def deal() -> bool:
        return "gridcell" in client.get(f"/{KIND}/deal/{PRESET}/", follow=True).text

    return {"Dealing, with its board": deal, "Saving a game and a result": save, "The finish panel": finish}


def measure(size: int, turns: Barrier) -> dict[str, float]:
    try:
        with scratch_catalogue() as database:
            from django.conf import settings

            from puzzles.starter import load_starter_banks

            load_starter_banks()
            Path(settings.STATIC_ROOT).mkdir(parents=True)  # WhiteNoise warns without it.
            stock(size)
            asked = requests()
            seconds: dict[str, list[float]] = {name: [] for name in asked}
            for turn in SIZES * TURNS:
                turns.wait(1800)
                for name, ask in asked.items() if turn == size else ():
                    start = time.perf_counter()
                    assert ask(), name
                    seconds[name].append(time.perf_counter() - start)
            turns.wait(600)
    except BaseException:
        turns.abort()
        raise
    return {f"{name}, on {database}": median(times) for name, times in seconds.items()}


def main() -> None:
    with Manager() as manager, ProcessPoolExecutor(len(SIZES)) as processes:
        small, large = processes.map(measure, SIZES, [manager.Barrier(len(SIZES))] * len(SIZES))
    for name, less in small.items():
        print(f"{name}: {less * 1000:.1f} ms and {large[name] * 1000:.1f} ms, {large[name] / less:.2f} (at most 1.5)")


if __name__ == "__main__":
    main()
