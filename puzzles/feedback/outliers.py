"""Puzzles that play far harder or easier than others of their size and level."""

from collections import defaultdict
from statistics import median

from puzzles.feedback.tallies import ENOUGH_TO_COMPARE
from puzzles.models import Tally

FEWEST_PEERS = 3
FAR_IN_TIME = 2
FAR_IN_HELP = 0.4


def find_outliers() -> dict[str, set[int]]:
    """Puzzle ids, under `harder` and `easier`."""
    tallies = Tally.objects.filter(finishes__gte=ENOUGH_TO_COMPARE).defer("bands").select_related("puzzle__bank")
    groups = defaultdict(list)
    for tally in tallies:
        bank = tally.puzzle.bank
        groups[bank.kind, bank.preset or tally.puzzle.level].append(tally)
    harder, easier = set(), set()
    for peers in groups.values():
        slow, quick = _far_in_time(peers)
        harder |= slow | _much_helped(peers)
        easier |= quick
    return {"harder": harder, "easier": easier - harder}


def _far_in_time(peers: list[Tally]) -> tuple[set[int], set[int]]:
    times = {
        tally.pk: tally.median_seconds for tally in peers if tally.median_seconds and tally.timed >= ENOUGH_TO_COMPARE
    }
    if len(times) < FEWEST_PEERS:
        return set(), set()
    usual = median(times.values())
    return (
        {pk for pk, seconds in times.items() if seconds >= usual * FAR_IN_TIME},
        {pk for pk, seconds in times.items() if seconds <= usual / FAR_IN_TIME},
    )


def _much_helped(peers: list[Tally]) -> set[int]:
    """A puzzle that few finish unassisted has no time to go by."""
    if len(peers) < FEWEST_PEERS:
        return set()
    usual = median(tally.assisted_share for tally in peers)
    return {tally.pk for tally in peers if tally.assisted_share >= usual + FAR_IN_HELP}
