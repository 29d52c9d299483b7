"""A level is the hardest rule that a puzzle needs."""

from collections.abc import Sequence

from puzzles.kinds.futoshiki.puzzle import Futoshiki
from puzzles.kinds.futoshiki.solving.candidates import Board, Candidates, union
from puzzles.kinds.futoshiki.solving.glossary import TECHNIQUES
from puzzles.kinds.futoshiki.solving.techniques import BASIC_RULES, PAIRS_AND_TRIPLES, Finder, short_what_ifs, x_wings
from puzzles.kinds.terms import Grade, Preset

LEVELS = ("easy", "medium", "hard", "expert")
# A 4×4 is too small for an Expert, or for a Hard that an X-wing alone finishes.
PRESETS = {
    f"{size}-{level}": Preset(
        f"{size}-{level}",
        f"{size}×{size} · {level.title()}",
        size,
        level,
        without_what_ifs="x-wing" if size > 4 and level == "hard" else "",
    )
    for size in range(4, 10)
    for level in LEVELS
    if size > 4 or level != "expert"
}

# Pairs hardly arise at 4×4, so there the count of clues also parts Easy from Medium.
FEWEST_CLUES_4_EASY = 8
MOST_CLUES_4_MEDIUM = 6


def grade(puzzle: Futoshiki) -> Grade:
    board = Board(puzzle)
    candidates = board.cube.left_by(board.cube.placed(puzzle.givens))
    used: set[str] = set()
    while (candidates := settle(board, candidates, (*PAIRS_AND_TRIPLES, x_wings), used)).bit_count() > puzzle.size**2:
        refuted = next(short_what_ifs(board, candidates), 0)
        if not refuted:
            return Grade("expert", _simplest_first(used | {"long-what-if"}))
        used.add("what-if")
        candidates ^= refuted
    techniques = _simplest_first(used)
    return Grade(TECHNIQUES[techniques[-1]].level if techniques else "easy", techniques)


def settle(board: Board, candidates: Candidates, finders: Sequence[Finder], used: set[str]) -> Candidates:
    """Applies the basic rules, and where they stall the simplest pattern. Adds those that helped to `used`."""
    while True:
        before = candidates
        for technique, rule in BASIC_RULES.items():
            if removed := rule(board, candidates):
                used.add(technique)
                candidates ^= removed
        if candidates.bit_count() <= board.cube.size**2:
            return candidates
        if candidates == before:
            found = next(filter(None, (list(finder(board, candidates)) for finder in finders)), None)
            if not found:
                return candidates
            used.add(found[0].technique)
            candidates ^= union(deduction.removes for deduction in found)


def _simplest_first(used: set[str]) -> tuple[str, ...]:
    return tuple(technique for technique in TECHNIQUES if technique in used)


def misfit(puzzle: Futoshiki, grade: Grade, preset: Preset) -> str | None:
    if puzzle.size != preset.size:
        return f"it is {puzzle.size}×{puzzle.size}, not {preset.size}×{preset.size}"
    clues = puzzle.clue_count
    if preset.slug == "4-easy" and grade.level == "easy" and clues < FEWEST_CLUES_4_EASY:
        return f"it has {clues} clues, and a 4×4 Easy keeps at least {FEWEST_CLUES_4_EASY}"
    if preset.slug == "4-medium" and grade.level == "easy":
        too_many = f"it is graded easy with {clues} clues, and such a 4×4 Medium has at most {MOST_CLUES_4_MEDIUM}"
        return too_many if clues > MOST_CLUES_4_MEDIUM else None
    return None if grade.level == preset.level else f"it is graded {grade.level}, not {preset.level}"
