"""python-sat's solvers, made to leave Ctrl+C alone.

In the main thread, python-sat takes SIGINT over while it solves, even from a process that ignores it. It then jumps out
of the solver, which is left broken, and raises an error of its own. In other threads it does none of that, so it is
told that it is never in the main one. Every solve has a budget, and Python handles the signal as soon as it returns.
"""

from collections.abc import Callable

from pysat import solvers
from pysat.solvers import Minicard, Solver

from puzzles.kinds.terms import TooHard

__all__ = ["Minicard", "Solver", "solve_in_time"]

CONFLICTS_TO_A_SLICE = 1000


class _NeverTheMainThread:
    @staticmethod
    def check() -> bool:
        return False


solvers.MainThread = _NeverTheMainThread


def solve_in_time(
    solver: Solver | Minicard, assumptions: list[int], check_time: Callable[[], None], most_conflicts: int = 50_000
) -> bool:
    """Searches in slices, and asks before each whether time is left. Raises TooHard."""
    for _ in range(0, most_conflicts, CONFLICTS_TO_A_SLICE):
        check_time()
        solver.conf_budget(CONFLICTS_TO_A_SLICE)
        verdict: bool | None = solver.solve_limited(assumptions)
        if verdict is not None:
            return verdict
    raise TooHard
