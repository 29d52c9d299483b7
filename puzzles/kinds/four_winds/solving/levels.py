"""The eight levels and the two presets beyond them, and how a board is measured against them."""

from dataclasses import dataclass

from puzzles.kinds.four_winds.puzzle import FourWinds
from puzzles.kinds.four_winds.solving.effort import LONGEST_WHAT_IF, MOST_WHAT_IFS, effort
from puzzles.kinds.four_winds.solving.glossary import TECHNIQUES, WHAT_IF
from puzzles.kinds.four_winds.solving.position import Position
from puzzles.kinds.four_winds.solving.proof import prove
from puzzles.kinds.four_winds.solving.reasons import technique_of
from puzzles.kinds.four_winds.solving.techniques import rounds
from puzzles.kinds.four_winds.symmetry import versions
from puzzles.kinds.terms import Grade, Preset


@dataclass(frozen=True)
class Level:
    size: int
    chains: range
    """How many rounds of deductions a board takes, each resting on the round before."""
    stalls: int
    """The fewest times that reach runs out and counting must restart it."""
    beyond_counting: int = 0
    """The fewest squares that wait for a what-if. With only a few left, a player would simply try them."""


LEVELS = {
    "1": Level(size=5, chains=range(2, 4), stalls=0),
    "2": Level(size=6, chains=range(4, 6), stalls=0),
    "3": Level(size=7, chains=range(6, 8), stalls=0),
    "4": Level(size=8, chains=range(8, 10), stalls=0),
    "5": Level(size=7, chains=range(10, 13), stalls=1),
    "6": Level(size=8, chains=range(13, 16), stalls=1),
    "7": Level(size=9, chains=range(16, 19), stalls=2),
    "8": Level(size=10, chains=range(19, 30), stalls=2),
    "12x12": Level(size=12, chains=range(24, 45), stalls=3),
    "expert": Level(size=10, chains=range(19, 45), stalls=2, beyond_counting=25),
}
LADDER = tuple("12345678")

PRESETS = {
    slug: Preset(slug, f"Level {slug}", LEVELS[slug].size, "count" if LEVELS[slug].stalls else "reach", after=before)
    for before, slug in zip((None, *LADDER), LADDER, strict=False)
} | {
    "12x12": Preset("12x12", "12×12", LEVELS["12x12"].size, "count"),
    "expert": Preset("expert", "Expert", LEVELS["expert"].size, "expert"),
}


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
    level = LEVELS[preset.slug]
    if level.beyond_counting:
        return expert_misfit(puzzle, level)
    found = effort(puzzle)
    if found.chain < level.chains.start:
        return f"its chain of deductions is {found.chain} long, and {preset.label} needs {level.chains.start}"
    if found.stalls < level.stalls:
        return f"it needs counting at too few points: {found.stalls}, and {preset.label} needs {level.stalls}"
    return None


def expert_misfit(puzzle: FourWinds, level: Level) -> str | None:
    """Of a board with one solution. Explain breaks ties by position, so each version may take other what-ifs."""
    if (bare := effort(puzzle).beyond_counting) < level.beyond_counting:
        return f"counting leaves only {bare} squares bare, and Expert needs {level.beyond_counting}"
    if any(effort(version, prove(version).solutions[0]).unsettled for version in versions(puzzle)):
        return f"Explain cannot finish it with {MOST_WHAT_IFS} what-ifs of up to {LONGEST_WHAT_IF} deductions each"
    return None
