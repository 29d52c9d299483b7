"""How often "Finish it for me" succeeds, and how many clues it adds: python -m benchmarks.finishing [TRIES] [KIND]

A board starts blank, or as a finished puzzle that has lost half of its clues, or two of them.
"""

import resource
import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Any

from play.enter import finishing
from play.guards.budget import MOST_SQUARES_IN_PROCESS
from puzzles.kinds.registry import KINDS, kind_of
from puzzles.kinds.setting import CannotFinish
from puzzles.kinds.terms import Puzzle, TooHard

SIDES = {"futoshiki": (4, 5, 7, 9, 12, 16), "four-winds": (5, 7, 10, 15, 20, 30)}


def board(slug: str, side: int, clues: list[Any]) -> Puzzle:
    """From (row, column, number) and signs, in the JSON that the editors write."""
    numbers = {clue[:2]: clue[2] for clue in clues if isinstance(clue, tuple)}
    rows = [[numbers.get((row, column)) for column in range(side)] for row in range(side)]
    data = {"givens": rows, "clues": rows, "less": [clue for clue in clues if isinstance(clue, list)]}
    puzzle: Puzzle = KINDS[slug].setter_tools.read(data).puzzle
    return puzzle


def clues_of(puzzle: Puzzle) -> list[Any]:
    data = kind_of(puzzle).to_json(puzzle)
    rows = enumerate(data.get("givens") or data["clues"])
    numbers = [(row, column, each) for row, line in rows for column, each in enumerate(line) if each is not None]
    return [*numbers, *data.get("less", [])]


def run(starts: list[Puzzle], level: str, random: Random) -> tuple[list[Puzzle], str]:
    results, added, seconds = [], [], [0.0]
    for start in starts:
        is_small = start.rows * start.columns <= MOST_SQUARES_IN_PROCESS
        allowed = finishing.SECONDS_FOR_A_SMALL_BOARD if is_small else finishing.SECONDS_FOR_A_LARGE_BOARD
        began = time.monotonic()
        try:
            results.append(finishing.finished(start, (), level, random, allowed))
            added.append(len(clues_of(results[-1])) - len(clues_of(start)))
        except (CannotFinish, TooHard) as error:
            if str(error) == finishing.ALREADY_FINISHED:
                results.append(start)
                added.append(0)
        seconds.append(time.monotonic() - began)
    exact = sum(kind_of(result).grade(result).level == level for result in results)
    return results, f"{len(results)}/{len(starts)} ({exact}) +{median(added or [0]):g} {max(seconds):.1f} s"


def cells(slug: str, side: int, level: str, tries: int) -> Iterator[str]:
    random = Random(f"{slug} {side} {level}")
    wholes, figures = run([board(slug, side, [])] * tries, level, random)
    yield figures
    all_clues = [clues_of(whole) for whole in wholes]
    for kept in ([len(clues) // 2 for clues in all_clues], [len(clues) - 2 for clues in all_clues]):
        starts = [board(slug, side, random.sample(clues, count)) for clues, count in zip(all_clues, kept, strict=True)]
        yield run(starts, level, random)[1]


def main() -> None:
    tries = int(sys.argv[1]) if sys.argv[1:] else 10
    print("Finished/tried (at the very level), the median of clues added, and the longest time.")
    print(f"{'':26}{'blank':26}{'half gone':26}two gone")
    for slug in sys.argv[2:] or SIDES:
        for side in SIDES[slug]:
            for level in KINDS[slug].levels:
                row = [f"{slug} {side}×{side} {level}", *cells(slug, side, level, tries)]
                print("".join(f"{cell:26}" for cell in row), flush=True)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
