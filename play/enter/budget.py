"""Bounds the work done for a visitor.

A solver holds Python's lock while it searches, and keeps its tables afterwards. So a large board is solved in a child
process, which can be stopped and takes its memory with it.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from play.enter import child
from play.refusals import Refusal
from puzzles.kinds.terms import Puzzle, TooHard

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MOST_SQUARES_IN_PROCESS = 100
SECONDS_TO_SOLVE = 8
SECONDS_TO_QUEUE = 2

_one_child = threading.Lock()


def within_budget(
    work: Callable[Concatenate[Puzzle, Arguments], Result],
    puzzle: Puzzle,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    """Raises TooHard. The child does not set Django up, so `work` can use no model."""
    if puzzle.rows * puzzle.columns <= MOST_SQUARES_IN_PROCESS:
        return work(puzzle, *args, **kwargs)
    if not _one_child.acquire(timeout=SECONDS_TO_QUEUE):
        raise Refusal("Another large puzzle is being solved. Please try again in a few seconds.", status=429)
    try:
        question = pickle.dumps(partial(work, puzzle, *args, **kwargs))
        answer = subprocess.check_output(
            [sys.executable, "-m", child.__name__], input=question, timeout=SECONDS_TO_SOLVE
        )
    except subprocess.TimeoutExpired:
        raise TooHard from None
    finally:
        _one_child.release()
    result: Result | TooHard = pickle.loads(answer)
    if isinstance(result, TooHard):
        raise result
    return result
