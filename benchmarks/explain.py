"""Explain on 9×9 Hard positions, beside the making of one such puzzle by Unequal: python -m benchmarks.explain"""

import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from benchmarks.timing import unequal_seconds
from puzzles.kinds.registry import KINDS

KIND = KINDS["futoshiki"]
BANK = Path(__file__).parent.parent / "puzzles/starter/futoshiki/9-hard.txt"


def timed_explanations(code: str) -> Iterator[tuple[str, float]]:
    """The level and the CPU seconds of each, from the empty board to the finish."""
    puzzle = KIND.decode(code)
    (solution,) = KIND.prove(puzzle).solutions
    entries = (0,) * len(solution)
    while not KIND.is_solved(puzzle, entries):
        start = time.process_time()
        explanation = KIND.explain(puzzle, solution, entries)
        if not explanation:
            raise SystemExit(f"{code} could not be explained")
        yield KIND.techniques[explanation.technique].level, time.process_time() - start
        entries = explanation.applied_to(entries)


def main() -> None:
    timings = defaultdict(list)
    for code in BANK.read_text().split():
        for level, seconds in timed_explanations(code):
            timings["all"].append(seconds * 1000)
            timings[level].append(seconds * 1000)
    theirs = unequal_seconds("9dx", 60) * 1000
    print(f"Milliseconds of CPU, by the level of the next step. Unequal makes one 9dx in {theirs:.0f}.")
    print(*(f"{heading:>9}" for heading in ("step", "positions", "median", "95th", "longest", "9dx/95th")))
    for level in filter(timings.get, ("all", *KIND.levels)):
        times = timings[level]
        slow = quantiles(times, n=20)[-1]
        print(f"{level:>9} {len(times):9} {median(times):9.1f} {slow:9.1f} {max(times):9.1f} {theirs / slow:8.1f}×")


if __name__ == "__main__":
    main()
