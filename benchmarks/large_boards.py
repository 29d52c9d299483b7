"""Thirty people press Explain at once, on a bank's 12×12s and on its 10×10s: python -m benchmarks.large_boards

The site runs on loopback, under the granian settings of `orderfern serve`, with rate limits on. No board comes twice,
so each request proves its board and finds its explanation afresh.
"""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from urllib.parse import urlsplit

from benchmarks.catalogue import scratch_catalogue
from benchmarks.throughput import served, site_environment
from puzzles.kinds.registry import KINDS

KIND = KINDS["four-winds"]
PRESETS = {"10×10": "8", "12×12": "12x12"}
PEOPLE = 30
ROUNDS = 9
MOST_SECONDS = 30


def explain_paths(preset: str) -> Iterator[str]:
    """Each for another board, with about half of its lines drawn."""
    from puzzles.starter import starter_codes

    random = Random(preset)
    boards = [version for code in starter_codes(KIND.slug, preset) for version in KIND.versions(KIND.decode(code))]
    for board in random.sample(boards, len(boards)):
        entries = (length * random.randrange(2) for length in KIND.prove(board).solutions[0])
        yield f"/p/{KIND.encode(board)}/explain/?entries={'.'.join(map(str, entries))}"


def fetch(site: str, path: str) -> int:
    connection = HTTPConnection(urlsplit(site).netloc, timeout=MOST_SECONDS)
    try:
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        response.read()
        return response.status
    finally:
        connection.close()


def seconds_until_all_answered(site: str, paths: list[str]) -> float:
    start = time.monotonic()
    with ThreadPoolExecutor(len(paths)) as people:
        statuses = list(people.map(partial(fetch, site), paths))
    if refused := sum(status != 200 for status in statuses):
        raise SystemExit(f"{refused} of {len(paths)} requests failed or were refused.")
    return time.monotonic() - start


def main() -> None:
    with scratch_catalogue() as database:
        from django.conf import settings

        from puzzles.starter import load_starter_banks

        load_starter_banks()
        Path(settings.STATIC_ROOT).mkdir(parents=True)  # WhiteNoise warns without it.
        paths = {name: explain_paths(preset) for name, preset in PRESETS.items()}
        with served("", site_environment()) as site:

            def measure() -> dict[str, float]:
                return {name: seconds_until_all_answered(site, [*islice(paths[name], PEOPLE)]) for name in PRESETS}

            measure()  # To warm up.
            rounds = [measure() for _ in range(ROUNDS)]
    print(f"On {database}; the time until {PEOPLE} Explains are all answered, as the median of {ROUNDS} rounds.")
    for name in PRESETS:
        print(f"{name}: {median(seconds[name] for seconds in rounds):.2f} s")
    ratios = sorted(seconds["12×12"] / seconds["10×10"] for seconds in rounds)
    print(f"Ratio: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f}). The boards' areas are as 1.44 to 1.")


if __name__ == "__main__":
    main()
