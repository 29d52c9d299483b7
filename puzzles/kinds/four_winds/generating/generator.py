"""Lays an answer, then relays it a patch at a time: first until it looks well, then until it fits the level."""

from random import Random

from puzzles.kinds.four_winds.generating.answer import Answer
from puzzles.kinds.four_winds.generating.blemishes import blemishes
from puzzles.kinds.four_winds.puzzle import FourWinds
from puzzles.kinds.four_winds.solving.effort import Effort, effort
from puzzles.kinds.four_winds.solving.levels import LEVELS, Level, expert_misfit
from puzzles.kinds.terms import GaveUp, Preset

FRESH_STARTS = 100
REPAIRS = 200


def generate(preset: Preset, random: Random) -> FourWinds:
    level = LEVELS[preset.slug]
    for _ in range(FRESH_STARTS):
        answer = _good_looking(level.size, random)
        puzzle = _fitted(answer, level, random) if answer else None
        if puzzle and not (level.beyond_counting and expert_misfit(puzzle, level)):
            return puzzle
    raise GaveUp(f"found no board for {preset.label}")


def _good_looking(size: int, random: Random) -> Answer | None:
    answer = Answer(size).fill(random)
    faults = blemishes(answer)
    for _ in range(REPAIRS):
        if not faults:
            return answer
        changed = answer.relaid_around(random.choice(faults), random)
        if len(new_faults := blemishes(changed)) <= len(faults):
            answer, faults = changed, new_faults
    return None


def _fitted(answer: Answer, level: Level, random: Random) -> FourWinds | None:
    found = _effort(answer, level)
    for _ in range(REPAIRS):
        if not _distance(found, level):
            return answer.puzzle()
        changed = answer.relaid_around(random.choice(found.unsettled or range(level.size**2)), random)
        if changed.lines != answer.lines and not blemishes(changed):
            new_found = _effort(changed, level)
            if _distance(new_found, level) <= _distance(found, level):
                answer, found = changed, new_found
    return None


def _effort(answer: Answer, level: Level) -> Effort:
    return effort(answer.puzzle(), answer.entries() if level.beyond_counting else None)


def _distance(found: Effort, level: Level) -> float:
    """0 for a board to keep. A need for counting or a what-if is the rarest find, so it weighs the most."""
    stalls = max(level.stalls - found.stalls, 0) if level.stalls else found.stalls
    unsettled = 1 + len(found.unsettled) / 4 if found.unsettled else 0
    chain = max(level.chains[0] - found.chain, found.chain - level.chains[-1], 0)
    return 4 * stalls + 8 * _what_if_distance(found, level) + unsettled + chain / 8


def _what_if_distance(found: Effort, level: Level) -> float:
    if not level.beyond_counting:
        return 0
    return (not found.what_ifs) + max(1 - found.beyond_counting / level.beyond_counting, 0)
