"""A proved Four Winds board of each level, beside one 9dk of Simon Tatham's Unequal: python -m benchmarks.four_winds"""

from random import Random
from typing import Any

from benchmarks.timing import cpu_seconds, unequal_seconds
from puzzles.kinds.registry import KINDS

KIND = KINDS["four-winds"]
OUR_COUNT = 150
THEIR_COUNT = 100


def our_seconds(preset: str) -> list[float]:
    """For one board: to generate, to grade, and to prove all eight versions."""
    random = Random(preset)
    puzzles: list[Any] = []
    totals = [
        cpu_seconds(lambda: puzzles.extend(KIND.generate(KIND.presets[preset], random) for _ in range(OUR_COUNT))),
        cpu_seconds(lambda: [KIND.grade(puzzle) for puzzle in puzzles]),
        cpu_seconds(lambda: [KIND.prove(version) for puzzle in puzzles for version in KIND.versions(puzzle)]),
    ]
    return [total / OUR_COUNT for total in totals]


def main() -> None:
    theirs = unequal_seconds("9dk", THEIR_COUNT)
    print(f"Milliseconds of CPU for one board. Unequal takes {theirs * 1000:.1f} for one 9dk.")
    print(*(f"{heading:>9}" for heading in ("level", "generate", "grade", "prove", "in all", "of a 9dk")))
    for preset in KIND.presets:
        ours = our_seconds(preset)
        times = (f"{seconds * 1000:9.1f}" for seconds in (*ours, sum(ours)))
        print(f"{preset:>9}", *times, f"{sum(ours) / theirs:9.2f}", flush=True)


if __name__ == "__main__":
    main()
