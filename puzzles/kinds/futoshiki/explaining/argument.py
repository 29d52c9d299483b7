"""Turns traced causes into the deductions that a player is shown: in order, each chain whole, and none idle."""

from collections.abc import Sequence
from itertools import pairwise

from puzzles.kinds.futoshiki.explaining.trail import Cause, Causes, Run, Supposition
from puzzles.kinds.futoshiki.solving.candidates import Board, Candidates, each, union
from puzzles.kinds.futoshiki.solving.techniques import Deduction

CONTRADICTION = "contradiction"


def argue(board: Board, visible: Candidates, causes: Causes, conclusion: Deduction) -> tuple[Deduction, ...]:
    return _needed([*replay(board, visible, causes), conclusion], visible)


def replay(board: Board, shown: Candidates, causes: Causes) -> list[Deduction]:
    """Stops at a contradiction, which only a what-if can reach."""
    deductions = []
    for _, cause in sorted(causes, key=_reading_order):
        if board.cube.empty_houses(shown):
            break
        deduction = _deduce(board, shown, cause)
        if deduction.removes & shown:
            deductions.append(deduction)
            shown &= ~deduction.removes
    if empty := board.cube.empty_houses(shown):
        deductions.append(Deduction(CONTRADICTION, 0, empty[0], 0, empty[0]))
    return deductions


def _reading_order(staged: tuple[int, Cause]) -> tuple[int, ...]:
    """A long chain comes before the runs that it includes, which then have nothing left to say."""
    stage, cause = staged
    if isinstance(cause, Run):
        return stage, cause.at_limit, -len(cause.squares), *cause.squares
    return (stage, cause.guess) if isinstance(cause, Supposition) else (stage, cause.key, cause.houses)


def _deduce(board: Board, shown: Candidates, cause: Cause) -> Deduction:
    if isinstance(cause, Run):
        return _bounds(board, shown, cause)
    if isinstance(cause, Supposition):
        return _what_if(board, shown, cause)
    return cause


def _bounds(board: Board, shown: Candidates, run: Run) -> Deduction:
    """Works back from the far end, each square keeping inside the bound of the one before."""
    cube, upwards = board.cube, board.climbs(run.squares)
    backwards = run.squares[::-1]
    if run.at_limit:
        return Deduction("sign", cube.bit(backwards[1], cube.size if upwards else 1), 0, 0, chain=run.squares)
    removes = rests_on = key = 0
    chain = [backwards[0]]
    for far, near in pairwise(backwards):
        if not (left := shown & cube.square(far) & ~removes):
            break
        bound = (max if upwards else min)(each(left))
        digit = cube.locate(bound)[1]
        key |= bound
        rests_on |= cube.beyond(far, digit, upwards) & ~removes
        removes |= cube.bit(near, digit) | cube.beyond(near, digit, upwards)
        chain.insert(0, near)
    return Deduction("chain" if len(chain) > 2 else "sign", removes, rests_on, key, chain=tuple(chain))


def _what_if(board: Board, shown: Candidates, supposition: Supposition) -> Deduction:
    guess = supposition.guess
    rivals = board.cube.rivals(guess)
    if not guess & shown:
        return Deduction(supposition.technique, 0, 0, guess)
    story = _needed(replay(board, shown & ~rivals, supposition.story), shown & ~rivals)
    return Deduction(supposition.technique, guess, _premises(story) & ~rivals, guess, story=story)


def _needed(deductions: Sequence[Deduction], start: Candidates) -> tuple[Deduction, ...]:
    """Those that the last one depends on."""
    kept, wanted = [deductions[-1]], deductions[-1].rests_on & start
    for deduction in reversed(deductions[:-1]):
        if deduction.removes & wanted:
            kept.insert(0, deduction)
            wanted = wanted & ~deduction.removes | deduction.rests_on & start
    return tuple(kept)


def _premises(story: Sequence[Deduction]) -> Candidates:
    """What it takes from outside."""
    return union(
        deduction.rests_on & ~union(earlier.removes for earlier in story[:index])
        for index, deduction in enumerate(story)
    )
