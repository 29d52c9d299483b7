"""A proved Four Winds board of each level, beside one 9dk of Simon Tatham's Unequal: python -m benchmarks.four_winds"""

from functools import partial
from random import Random

from benchmarks.timing import cpu_seconds, unequal_seconds
from puzzles.kinds.registry import KINDS

KIND = KINDS["four-winds"]
OUR_COUNT = 150
THEIR_COUNT = 100


def make_boards(level: str) -> None:
    """As they are made for a bank: generated, proved in all eight versions, and graded."""
    random = Random(level)
    for _ in range(OUR_COUNT):
        puzzle = KIND.generate(KIND.presets[level], random)
        proved = all(len(KIND.prove(version).solutions) == 1 for version in KIND.versions(puzzle))
        if not proved or KIND.misfit(puzzle, KIND.grade(puzzle), KIND.presets[level]):
            raise SystemExit(f"{KIND.encode(puzzle)} is not a sound board of level {level}")


def main() -> None:
    theirs = unequal_seconds("9dk", THEIR_COUNT)
    print(f"CPU time for one board. Unequal takes {theirs * 1000:.1f} ms for one 9dk.")
    for level in KIND.presets:
        ours = cpu_seconds(partial(make_boards, level)) / OUR_COUNT
        print(f"{KIND.presets[level].label:7}: {ours * 1000:6.1f} ms, {ours / theirs:.2f} of a 9dk", flush=True)


if __name__ == "__main__":
    main()
