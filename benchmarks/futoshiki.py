"""The `generate` command, beside Simon Tatham's Unequal: python -m benchmarks.futoshiki"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median

from benchmarks.timing import command_seconds, unequal_seconds

GENERATE = [sys.executable, str(Path(__file__).parent.parent / "manage.py"), "generate", "futoshiki"]
THEIR_PARAMETERS = {
    "7-easy": "7de",
    "7-medium": "7dk",
    "7-hard": "7dx",
    "9-easy": "9de",
    "9-medium": "9dk",
    "9-hard": "9dx",
}
OUR_COUNT = 2000
THEIR_COUNT = 200
# One of Unequal's takes many seconds.
OUR_EXPERTS, THEIR_EXPERTS = 100, 5


def our_seconds(preset: str, count: int) -> float:
    return command_seconds([*GENERATE, preset, "--count", str(count), "--seed", preset])


def peak_megabytes() -> float:
    """Of a new process with no compiled code to hand, which is the worst case."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"NUMBA_CACHE_DIR": folder, "ORDERFERN_DATA_DIR": folder}
        with subprocess.Popen(
            [*GENERATE, "9-hard", "--count", "200"], env=environment, stdout=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("orderfern generate failed")
    return usage.ru_maxrss / 1024


def main() -> None:
    our_seconds("4-easy", 1)  # Compiles the generator, if that has not been done.
    start = median(our_seconds("4-easy", 1) for _ in range(5))
    print(f"Milliseconds of CPU for one puzzle. Each program's start is left out; ours takes {start:.1f} s.")
    print(*(f"{heading:>9}" for heading in ("preset", "ours", "Unequal", "ratio")))
    ratios = []
    for preset, parameters in THEIR_PARAMETERS.items():
        ours, theirs = (our_seconds(preset, OUR_COUNT) - start) / OUR_COUNT, unequal_seconds(parameters, THEIR_COUNT)
        ratios.append(theirs / ours)
        print(f"{preset:>9} {ours * 1000:9.2f} {theirs * 1000:9.2f} {ratios[-1]:8.1f}×", flush=True)
    print(f"Geometric mean {geometric_mean(ratios):.1f}×, least {min(ratios):.1f}×.")
    ours, theirs = (our_seconds("9-expert", OUR_EXPERTS) - start) / OUR_EXPERTS, unequal_seconds("9dr", THEIR_EXPERTS)
    print(f"{'9-expert':>9} {ours * 1000:9.2f} {theirs * 1000:9.2f} {theirs / ours:8.1f}×", flush=True)
    print(f"Peak memory of a process that compiles and generates: {peak_megabytes():.0f} MB.")


if __name__ == "__main__":
    main()
