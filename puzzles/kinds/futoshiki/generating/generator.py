"""Makes puzzles of a preset. Importing this loads Numba, which a web process must never do."""

from collections.abc import Callable
from random import Random

import numpy as np

from puzzles.kinds.futoshiki.generating.kernel import EASY, MEDIUM, X_WINGS, Masks
from puzzles.kinds.futoshiki.generating.thinning import Dice, Numbers, attempt, needs_at_most, thin_with_what_ifs
from puzzles.kinds.futoshiki.puzzle import Futoshiki, gaps
from puzzles.kinds.futoshiki.solving.levels import FEWEST_CLUES_4_EASY, MOST_CLUES_4_MEDIUM
from puzzles.kinds.terms import GaveUp, Preset

ATTEMPTS = 2000
MOST_LATE_GIVENS = 11
"""With more, too few signs are left to carry a large board."""

PATTERNS = {"easy": EASY, "medium": MEDIUM, "hard": X_WINGS, "expert": X_WINGS}
MOST_WHAT_IFS = {"hard": 3, "expert": 4}
LONG_WHAT_IF = 8
"""The rounds within which an Expert's what-if must fail."""
SHARE_WITHOUT_WHAT_IFS = 1 / 3


def generate(preset: Preset, random: Random, is_wanted: Callable[[Futoshiki], bool]) -> Futoshiki:
    dice = np.array([random.getrandbits(64)], np.uint64)
    # Chosen once, or the sort that takes fewer attempts would get more than its share.
    patterns_only = preset.without_what_ifs and random.random() < SHARE_WITHOUT_WHAT_IFS
    most_what_ifs = 0 if patterns_only else MOST_WHAT_IFS.get(preset.level, 0)
    for _ in range(ATTEMPTS):
        solution, clues, too_easy = _attempt(dice, preset, most_what_ifs)
        if not too_easy or (preset.slug == "4-medium" and np.count_nonzero(clues >= 0) <= MOST_CLUES_4_MEDIUM):
            puzzle = _puzzle(preset.size, solution.tolist(), clues[clues >= 0].tolist())
            if is_wanted(puzzle):
                return puzzle
    raise GaveUp(f"found no {preset.label} Futoshiki in {ATTEMPTS} attempts")


def _attempt(dice: Dice, preset: Preset, most_what_ifs: int) -> tuple[Masks, Numbers, bool]:
    """Thins as far as the patterns allow, and then as far as the what-ifs do."""
    size = preset.size
    solution, clues, too_easy = attempt(dice, size, PATTERNS[preset.level], *_recipe(preset))
    if most_what_ifs:
        long_rounds = LONG_WHAT_IF if preset.level == "expert" else 0
        thin_with_what_ifs(size, solution, clues, most_what_ifs, long_rounds)
        # An Expert must need a long what-if, and this sort of Hard a short one.
        too_easy = needs_at_most(size, solution, clues, most_what_ifs if long_rounds else 0, 0)
    return solution, clues, too_easy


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
