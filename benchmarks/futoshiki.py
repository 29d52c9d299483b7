"""Generating, grading and proving a Futoshiki, beside Simon Tatham's Unequal: python -m benchmarks.futoshiki"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import geometric_mean
from typing import Any

from benchmarks.timing import cpu_seconds, unequal_seconds
from puzzles.kinds.registry import KINDS

KIND = KINDS["futoshiki"]
THEIR_PARAMETERS = {
    "7-easy": "7de",
    "7-medium": "7dk",
    "7-hard": "7dx",
    "9-easy": "9de",
    "9-medium": "9dk",
    "9-hard": "9dx",
}
OUR_COUNT = 400
THEIR_COUNT = 100


def our_seconds(preset: str) -> list[float]:
    """For one puzzle: to generate, to grade, and to prove."""
    random = Random(preset)
    puzzles: list[Any] = []
    totals = [
        cpu_seconds(lambda: puzzles.extend(KIND.generate(KIND.presets[preset], random) for _ in range(OUR_COUNT))),
        cpu_seconds(lambda: [KIND.grade(puzzle) for puzzle in puzzles]),
        cpu_seconds(lambda: [KIND.prove(puzzle) for puzzle in puzzles]),
    ]
    return [total / OUR_COUNT for total in totals]


def peak_megabytes() -> float:
    """Of a new process with no compiled code to hand, which is the worst case."""
    command = [sys.executable, Path(__file__).parent.parent / "manage.py", "generate", "futoshiki", "9-hard"]
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"NUMBA_CACHE_DIR": folder, "ORDERFERN_DATA_DIR": folder}
        with subprocess.Popen(
            [*map(str, command), "--count", "200"], env=environment, stdout=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("orderfern generate failed")
    return usage.ru_maxrss / 1024


def main() -> None:
    warm_up = cpu_seconds(lambda: KIND.generate(KIND.presets["4-easy"], Random(0)))
    print(f"Milliseconds of CPU for one puzzle. Compiling or loading the kernel took {warm_up:.1f} s, and is left out.")
    print(*(f"{heading:>9}" for heading in ("preset", "generate", "grade", "prove", "in all", "Unequal", "ratio")))
    ratios = []
    for preset, parameters in THEIR_PARAMETERS.items():
        ours, theirs = our_seconds(preset), unequal_seconds(parameters, THEIR_COUNT)
        ratios.append(theirs / sum(ours))
        times = (f"{seconds * 1000:9.2f}" for seconds in (*ours, sum(ours), theirs))
        print(f"{preset:>9}", *times, f"{ratios[-1]:8.1f}×", flush=True)
    print(f"Geometric mean {geometric_mean(ratios):.1f}×, least {min(ratios):.1f}×.")
    print(f"Peak memory of a process that compiles and generates: {peak_megabytes():.0f} MB.")


if __name__ == "__main__":
    main()
