"""Finds the stretches with no progress that are long for this solve."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from puzzles.kinds.reviewing.mistakes import is_at_once
from puzzles.kinds.reviewing.solve import Moment, Solve
from puzzles.kinds.terms import Entries

SHORTEST = 20_000
TIMES_THE_PACE = 3
"""A pause is at least so many times the player's usual time from one right answer to the next."""
LONGEST_ROUND_TRIP = 6
"""In lines."""


@dataclass(frozen=True)
class Pause:
    number: int
    """How many lines came before it."""
    ended_by: int
    board: Entries
    start: int
    end: int
    is_in_a_trial: bool

    @property
    def length(self) -> int:
        return self.end - self.start


def find_pauses(solve: Solve) -> list[Pause]:
    shortest = max(SHORTEST, TIMES_THE_PACE * _pace(solve))
    long = (each for each in _stretches(solve) if each.length >= shortest)
    # A run of slips at the player's usual pace is no progress, but it is no pause either.
    pauses = [each for each in long if 2 * _longest_stillness(solve, each) >= shortest]
    pauses.sort(key=lambda each: each.length)
    # Following one wrong idea under "Try it" leaves the same step open throughout, so only its longest pause is kept.
    longest = {solve.right_answers(each.board) if each.is_in_a_trial else each.number: each for each in pauses}
    return list(longest.values())


def _longest_stillness(solve: Solve, pause: Pause) -> int:
    times = [pause.start, *(line.at for line in solve.lines[pause.number : pause.ended_by + 1])]
    return max(later - earlier for earlier, later in pairwise(times))


def _pace(solve: Solve) -> float:
    times = [0] if solve.is_whole else []
    for moment in solve.moments():
        gains = [slot for slot in moment.answers if moment.after[slot]]
        if moment.line.deed == "move" and gains and not set(gains) <= set(solve.wrong(moment.after)):
            times.append(moment.line.at)
    return median([later - earlier for earlier, later in pairwise(times)] or [0])


def _stretches(solve: Solve) -> Iterator[Pause]:
    """What came before a folded log's first line is unknown, and so is a stretch that took in another device's time."""
    number, board, start = 0, solve.base, 0 if solve.is_whole else None
    is_in_a_trial = False
    for moment in _work(solve):
        if start is not None and solve.joins.isdisjoint(range(number, moment.number + 1)):
            yield Pause(number, moment.number, board, start, moment.line.at, is_in_a_trial)
        number, board, start = moment.number + 1, moment.after, moment.line.at
        is_in_a_trial = moment.is_tentative


def _work(solve: Solve) -> Iterator[Moment]:
    """The lines that change the board, but for answers that were at once put back as they had been.

    A wrong answer that stays is no progress either. It still ends a pause, since the player was at work.
    """
    answer_slots = solve.kind.answer_slots(solve.puzzle)
    recent: deque[Moment] = deque()
    for moment in solve.moments():
        if not moment.line.move:
            continue
        recent.append(moment)
        if not moment.answers:
            yield from recent
            recent.clear()
            continue
        now = moment.after[:answer_slots]
        left = next((each for each in recent if each.before[:answer_slots] == now and is_at_once(each, moment)), None)
        while left and recent and recent[-1].number >= left.number:
            recent.pop()
        if len(recent) > LONGEST_ROUND_TRIP:
            yield recent.popleft()
    yield from recent
