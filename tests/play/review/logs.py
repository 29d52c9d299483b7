"""Logs as a browser writes them, from moves of (seconds since the move before, [(slot, value)])."""

from puzzles.starter import starter_codes
from puzzles.teaching.solving import solve, solving_path

EASY = starter_codes("futoshiki", "5-easy")[0]
BEYOND_THE_TECHNIQUES = "f17kYxg8nnK66mjL5IC4wIn153UoIXrLVb7"
NEEDS_A_WHAT_IF = "f152pgCAPaXStQWTGzg"
ATTEMPT = "a" * 32


def steady_moves(code):
    """Explain's own, and then whatever it could not find."""
    moves = [[change] for move in solving_path(code) for change in move.explanation.move]
    made = {slot: value for ((slot, value),) in moves}
    moves += [[(slot, value)] for slot, value in enumerate(solve(code)[1]) if value != made.get(slot, 0)]
    return [(3, move) for move in moves]


def log_of(code, moves, **more):
    entries = [0] * len(solve(code)[1])
    log = {"format": 1, "attempt": ATTEMPT, "code": code, "base": list(entries), "folded": 0, "help": [], "lines": []}
    at = 0
    for seconds, move in moves:
        at += 1000 * seconds
        log["lines"].append([at, 0, *(number for slot, value in move for number in (slot, entries[slot], value))])
        for slot, value in move:
            entries[slot] = value
    return log | more
