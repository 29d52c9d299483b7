"""python-sat's solvers, made to leave Ctrl+C alone.

In the main thread, python-sat takes SIGINT over while it solves, even from a process that ignores it. It then jumps out
of the solver, which is left broken, and raises an error of its own. In other threads it does none of that, so it is
told that it is never in the main one. Every solve has a budget, and Python handles the signal as soon as it returns.
"""

from pysat import solvers
from pysat.solvers import Minicard, Solver

__all__ = ["Minicard", "Solver"]


class _NeverTheMainThread:
    @staticmethod
    def check() -> bool:
        return False


solvers.MainThread = _NeverTheMainThread
