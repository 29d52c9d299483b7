"""Whether Explain's way through an Expert puzzle is short enough for a person to follow.

Explain breaks ties by position, so its way differs a little between a puzzle's versions. Following all 16 would take
seconds. One is followed instead, the same for all of them, and its limits leave room for the others.
"""

from functools import lru_cache

from puzzles.kinds.futoshiki.explaining.explain import explain
from puzzles.kinds.futoshiki.formats.code import decode, least_code
from puzzles.kinds.futoshiki.puzzle import Futoshiki, is_solved
from puzzles.kinds.futoshiki.solving.proof import prove

WHAT_IFS = ("what-if", "long-what-if", "deep-what-if")
MOST_WHAT_IF_STEPS = 12
"""On the way to one digit, from "suppose" to the contradiction. No version should take more than 20."""
MOST_STEPS = 300
"""From the empty board to the finish. No version should take 500."""


def why_too_long(puzzle: Futoshiki) -> str | None:
    """Of a puzzle with one solution, in a curator's words."""
    return _why_too_long(least_code(puzzle))


# The generator asks, and then the bank asks again.
@lru_cache(maxsize=1)
def _why_too_long(code: str) -> str | None:
    puzzle = decode(code)
    solution = prove(puzzle).solutions[0]
    entries, steps = (0,) * len(solution), 0
    while not is_solved(puzzle, entries):
        explanation = explain(puzzle, solution, entries)
        if explanation is None:
            return "Explain cannot finish it"
        supposing = sum(step.technique in WHAT_IFS for step in explanation.steps)
        if supposing > MOST_WHAT_IF_STEPS:
            return f"one digit takes {supposing} steps of what-ifs, and an Expert allows {MOST_WHAT_IF_STEPS}"
        steps += len(explanation.steps)
        if steps > MOST_STEPS:
            return f"Explain takes more than the {MOST_STEPS} steps that an Expert allows"
        entries = explanation.applied_to(entries)
    return None
