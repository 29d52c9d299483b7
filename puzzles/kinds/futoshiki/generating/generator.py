"""Makes puzzles of a preset. Importing this loads Numba, which a web process must never do."""

from random import Random

import numpy as np

from puzzles.kinds.futoshiki.generating.thinning import attempt
from puzzles.kinds.futoshiki.puzzle import Futoshiki, gaps
from puzzles.kinds.futoshiki.solving.levels import FEWEST_CLUES_4_EASY, LEVELS, MOST_CLUES_4_MEDIUM
from puzzles.kinds.terms import GaveUp, Preset

ATTEMPTS = 2000
MOST_LATE_GIVENS = 11
"""With more, too few signs are left to carry a large board."""


def generate(preset: Preset, random: Random) -> Futoshiki:
    dice = np.array([random.getrandbits(64)], np.uint64)
    for _ in range(ATTEMPTS):
        solution, clues, too_easy = attempt(dice, preset.size, LEVELS.index(preset.level), *_recipe(preset))
        if not too_easy or (preset.slug == "4-medium" and np.count_nonzero(clues >= 0) <= MOST_CLUES_4_MEDIUM):
            return _puzzle(preset.size, solution.tolist(), clues[clues >= 0].tolist())
    raise GaveUp(f"found no {preset.label} Futoshiki in {ATTEMPTS} attempts")


def _recipe(preset: Preset) -> tuple[int, int, int]:
    """How many givens take their chance among the signs instead of going first, and the givens and signs spared."""
    area = preset.size**2
    late_givens, spare_givens = min(area // 5, MOST_LATE_GIVENS), area // 6
    if preset.level != "easy":
        return late_givens, 0, 0
    return late_givens, spare_givens, max(len(gaps(preset.size)) // 4, FEWEST_CLUES_4_EASY - spare_givens)


def _puzzle(size: int, solution: list[int], clues: list[int]) -> Futoshiki:
    area = size * size
    givens, less = [0] * area, []
    for clue in clues:
        if clue < area:
            givens[clue] = solution[clue].bit_length()
        else:
            first, second = gaps(size)[clue - area]
            less.append((first, second) if solution[first] < solution[second] else (second, first))
    return Futoshiki(size, tuple(givens), tuple(sorted(less)))
