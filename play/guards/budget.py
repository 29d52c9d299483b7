"""Bounds the work done for a visitor.

A solver holds Python's lock while it searches, and keeps its tables afterwards. So a large board from outside is solved
in a child process, which can be stopped and takes its memory with it.
"""

import math
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from play.guards import child
from play.guards.refusals import Refusal
from puzzles.kinds.terms import Puzzle, TooHard

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MOST_SQUARES_IN_PROCESS = 100
SECONDS_TO_SOLVE = 8
SECONDS_TO_QUEUE = 2

_one_child = threading.Lock()
extra_seconds: ContextVar[float] = ContextVar("extra_seconds", default=0)


def charge(seconds: float) -> None:
    """Adds to the CPU time that this request counts against its address. A negative amount takes some off."""
    extra_seconds.set(extra_seconds.get() + seconds)


@contextmanager
def uncharged() -> Iterator[None]:
    start = time.thread_time()
    try:
        yield
    finally:
        charge(start - time.thread_time())


def is_quick_to_solve(puzzle: Puzzle) -> bool:
    """Whether it is small, or in a bank. A bank takes only puzzles that were proved and that fit its preset."""
    # Not at the top, since a child process imports this module without setting Django up.
    from puzzles.banks.catalogue import is_in_a_bank

    return puzzle.rows * puzzle.columns <= MOST_SQUARES_IN_PROCESS or is_in_a_bank(puzzle)


def within_budget(
    work: Callable[Concatenate[Puzzle, Arguments], Result],
    puzzle: Puzzle,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    """Raises TooHard."""
    if is_quick_to_solve(puzzle):
        return work(puzzle, *args, **kwargs)
    return in_child(partial(work, puzzle, *args, **kwargs), SECONDS_TO_SOLVE)


def in_child(work: Callable[[], Result], seconds: float) -> Result:
    """Raises TooHard when time or memory runs out. The child does not set Django up, so `work` can use no model."""
    if not _one_child.acquire(timeout=SECONDS_TO_QUEUE):
        raise Refusal("The server is busy with another large task. Please try again in a few seconds.", status=429)
    start = time.monotonic()
    try:
        command = [sys.executable, "-m", child.__name__, str(math.ceil(seconds))]
        answer = subprocess.check_output(command, input=pickle.dumps(work), timeout=seconds)
    except subprocess.TimeoutExpired:
        raise TooHard from None
    except subprocess.CalledProcessError as error:
        # Compiled code that reaches a cap ends by a signal. Any other failure is a bug.
        if error.returncode > 0:
            raise
        raise TooHard from None
    finally:
        _one_child.release()
        charge(time.monotonic() - start)
    result: Result | Exception = pickle.loads(answer)
    if isinstance(result, Exception):
        raise result
    return result
