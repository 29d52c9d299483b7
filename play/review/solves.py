"""Turns a log from a browser into a review, within the work budget."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from play.guards.budget import SECONDS_TO_SOLVE, in_child, is_quick_to_solve
from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, proved
from play.saves import records
from play.saves.logs import Log, check_log
from puzzles.kinds.reviewing.review import Review, review
from puzzles.kinds.reviewing.solve import Help, Line, Solve
from puzzles.kinds.terms import TooHard

MOST_LINES = 20_000
"""A browser folds a game's oldest lines away before it has so many."""


def read_solve(log: Log, assisted: bool) -> Solve:
    if max(len(log.lines), len(log.help)) > MOST_LINES:
        raise Refusal(f"This log is longer than the limit of {MOST_LINES:,} moves.", status=413)
    check_log(log)
    puzzle, solution = proved(log.code)
    times = accumulate((line[0] for line in log.lines), max)
    lines = tuple(
        Line(at, records.DEEDS[deed], tuple(zip(changes[::3], changes[2::3], strict=True)))
        for at, (_, deed, *changes) in zip(times, log.lines, strict=True)
    )
    help = [_placed(each, each.line - log.folded, lines) for each in log.help]
    # Help can reach a result from another device after its log was written.
    if assisted and not help:
        help.append(Help("", None))
    joins = frozenset(line - log.folded for line in log.joins)
    return Solve(puzzle, solution, check_entries(puzzle, log.base), lines, tuple(help), not log.folded, joins)


def _placed(help: records.Help, number: int, lines: Sequence[Line]) -> Help:
    """Its time is told only if it fits its board. An older record has none, and another device's clock may lag."""
    if help.elsewhere or number not in range(len(lines)):
        return Help(help.name, None, None, help.technique)
    since = lines[number - 1].at if number else 0
    is_timed = "at" in help.model_fields_set and since <= help.at <= lines[number].at
    return Help(help.name, number, help.at if is_timed else None, help.technique)


def review_within_budget(solve: Solve, is_in_a_bank: bool) -> Review:
    """A review asks for many explanations. Those of the hardest level have a bound only on a bank's puzzles."""
    puzzle, kind = solve.puzzle, solve.kind
    if is_in_a_bank or (is_quick_to_solve(puzzle) and kind.grade(puzzle).level != kind.levels[-1]):
        return review(solve)
    try:
        return in_child(partial(review, solve), SECONDS_TO_SOLVE)
    except TooHard:
        raise Refusal("Reviewing this solve takes more searching than this site allows for one.", status=422) from None
