"""The eight levels, and how a board is measured against them."""

from dataclasses import dataclass

from puzzles.kinds.four_winds.puzzle import FourWinds
from puzzles.kinds.four_winds.solving.glossary import TECHNIQUES, WHAT_IF
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.reasons import technique_of
from puzzles.kinds.four_winds.solving.techniques import Count, rounds
from puzzles.kinds.terms import Grade, Preset


@dataclass(frozen=True)
class Level:
    size: int
    chains: range
    """How many rounds of deductions a board takes, each resting on the round before."""
    stalls: int
    """The fewest times that reach runs out and counting must restart it."""


LEVELS = {
    "1": Level(size=5, chains=range(2, 4), stalls=0),
    "2": Level(size=6, chains=range(4, 6), stalls=0),
    "3": Level(size=7, chains=range(6, 8), stalls=0),
    "4": Level(size=8, chains=range(8, 10), stalls=0),
    "5": Level(size=7, chains=range(10, 13), stalls=1),
    "6": Level(size=8, chains=range(13, 16), stalls=1),
    "7": Level(size=9, chains=range(16, 19), stalls=2),
    "8": Level(size=10, chains=range(19, 30), stalls=2),
}

PRESETS = {
    slug: Preset(slug, f"Level {slug}", level.size, "count" if level.stalls else "reach", after=before)
    for before, (slug, level) in zip((None, *LEVELS), LEVELS.items(), strict=False)
}


@dataclass(frozen=True)
class Effort:
    chain: int
    stalls: int
    unsettled: tuple[int, ...]
    """The squares that forced moves leave bare."""


def effort(puzzle: FourWinds) -> Effort:
    position = Position(puzzle)
    counted = [isinstance(deductions[0], Count) for deductions in rounds(position)]
    unsettled = tuple(square for square in puzzle.empty_squares if square not in position.covering)
    return Effort(len(counted), sum(counted), unsettled)


def grade(puzzle: FourWinds) -> Grade:
    position = Position(puzzle)
    used = {technique_of(position, deduction) for deductions in rounds(position) for deduction in deductions}
    if position.bare:
        used.add(WHAT_IF)
    in_order = [technique for technique in TECHNIQUES.values() if technique in used]
    return Grade(in_order[-1].level, tuple(technique.slug for technique in in_order))


def misfit(puzzle: FourWinds, grade: Grade, preset: Preset) -> str | None:
    if (puzzle.rows, puzzle.columns) != (preset.size, preset.size):
        return f"it is {puzzle.columns}×{puzzle.rows}, and {preset.label} is {preset.size}×{preset.size}"
    if grade.level != preset.level:
        return f"it is graded {grade.level}, and {preset.label} is graded {preset.level}"
    level, found = LEVELS[preset.slug], effort(puzzle)
    if found.chain < level.chains.start:
        return f"its chain of deductions is {found.chain} long, and {preset.label} needs {level.chains.start}"
    if found.stalls < level.stalls:
        return f"it needs counting at too few points: {found.stalls}, and {preset.label} needs {level.stalls}"
    return None
