"""The program of a child process: it reads a pickled call, and writes the pickled result or exception."""

import pickle
import resource
import sys
from contextlib import suppress

from puzzles.kinds.terms import TooHard

MOST_BYTES = 512 * 1024 * 1024


def _cap(seconds: int) -> None:
    """The parent keeps time too, but it may be killed first."""
    caps = {resource.RLIMIT_CPU: seconds + 1, resource.RLIMIT_DATA: MOST_BYTES, resource.RLIMIT_CORE: 0}
    for name, most in caps.items():
        with suppress(ValueError):  # The cap is lower already, or the system has no such cap.
            resource.setrlimit(name, (most, most))


def _answer() -> object:
    try:
        return pickle.load(sys.stdin.buffer)()
    except MemoryError:
        return TooHard()
    except Exception as error:
        return error


if __name__ == "__main__":
    _cap(int(sys.argv[1]))
    pickle.dump(_answer(), sys.stdout.buffer)
