"""A member's stats from 10,000 results against 1,000: python -m benchmarks.stats

The two take turns in one process. Time is the web process's CPU time for the whole request.
"""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from statistics import median

from benchmarks.catalogue import scratch_catalogue
from benchmarks.timing import cpu_seconds

SIZES = (1_000, 10_000)
TURNS = 15
TODAY = date(2026, 3, 10)


def member_with(size: int, random: Random) -> Callable[[], None]:
    """Spreads results over every level and three years. Returns what asks for their stats."""
    from django.test import Client

    from accounts.models import User
    from play.models import Result
    from puzzles.kinds.registry import KINDS

    user = User.objects.create_user(f"member-{size}")
    levels = [(kind.slug, preset) for kind in KINDS.values() for preset in kind.presets]

    def result(number: int) -> Result:
        kind, preset = random.choice(levels)
        day = TODAY - timedelta(random.randrange(3 * 365))
        context = random.choice(["free", f"daily:{kind}:{day}"])
        solve = {"entries": [0] * 162, "clock": random.randrange(30_000, 900_000), "assisted": random.random() < 0.2}
        dates = {"started_on": day, "finished_on": day, "finished_at": day.toordinal() * 86_400_000}
        label = {"attempt": f"{number:032x}", "context": context, "kind": kind, "preset": preset}
        return Result(user=user, revision=number, **label, **solve, **dates)

    Result.objects.bulk_create(map(result, range(size)))
    client = Client(headers={"host": "localhost"})
    client.force_login(user)

    def ask() -> None:
        question = {"today": str(TODAY), "owner": user.owner_key.hex}
        if f"<strong>{size}</strong>" not in client.post("/stats/summary/", question, "application/json").text:
            raise SystemExit("The stats do not show the results.")

    return ask


def count_queries(ask: Callable[[], None]) -> int:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        ask()
    return len(queries)


def main() -> None:
    with scratch_catalogue() as database:
        askers = [member_with(size, Random(1)) for size in SIZES]
        queries = [count_queries(ask) for ask in askers]
        turns = [[cpu_seconds(ask) for ask in askers] for _ in range(TURNS)]
    seconds = [median(times) for times in zip(*turns, strict=True)]
    for size, count, time in zip(SIZES, queries, seconds, strict=True):
        print(f"{size:>6,} results on {database}: {count} queries, {1000 * time:.0f} ms")
    print(f"ratio {seconds[1] / seconds[0]:.1f}")


if __name__ == "__main__":
    main()
