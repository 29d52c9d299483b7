"""The program of a child process: it reads a pickled call, and writes the pickled result."""

import pickle
import sys

from puzzles.kinds.terms import TooHard


def _answer() -> object:
    try:
        return pickle.load(sys.stdin.buffer)()
    except TooHard as error:
        return error


if __name__ == "__main__":
    pickle.dump(_answer(), sys.stdout.buffer)
