import time

from puzzles.kinds.setting import CheckTime
from puzzles.kinds.terms import TooHard


def deadline_in(seconds: float) -> CheckTime:
    """By the wall clock, as a child process is, so that on a busy machine it still answers before it is stopped."""
    end = time.monotonic() + seconds

    def check_time() -> None:
        if time.monotonic() >= end:
            raise TooHard

    return check_time
