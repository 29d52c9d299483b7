"""Each puzzle's finishes, as counts in bands of time: a million take no longer to add to or to read than ten."""

import hashlib
from bisect import bisect_right
from itertools import accumulate
from uuid import UUID

from django.db import transaction

from puzzles.banks.catalogue import find
from puzzles.feedback.activity import count_solve
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Puzzle
from puzzles.models import CountedAttempt, Tally

ENOUGH_TO_COMPARE = 10
# The clock is the browser's word, so times outside these are counted as finishes and no more.
FASTEST_SECONDS_A_SQUARE = 0.25
SLOWEST_SECONDS = 4 * 60 * 60

# The first second of each band: every second up to a minute or so, and 2% apart from there.
_BANDS = sorted({int(1.02**power) for power in range(500)})


def count_finish(puzzle: Puzzle, attempt: str, seconds: int, assisted: bool) -> None:
    """Once for each attempt, however often it is sent."""
    stored = find(puzzle)
    if stored is None:
        return
    with transaction.atomic():
        if not is_first_count(stored.fingerprint, attempt):
            return
        tally, _ = Tally.objects.select_for_update().get_or_create(puzzle=stored)
        tally.finishes += 1
        tally.assisted += assisted
        if not assisted and is_plausible(puzzle, seconds):
            _add_time(tally, seconds)
        tally.save()
        count_solve(assisted)


def is_first_count(subject: str, attempt: str) -> bool:
    """Notes that the subject's tally has counted the attempt. Call it in the transaction that counts."""
    digest = hashlib.sha256(f"{subject} {attempt}".encode()).digest()
    return CountedAttempt.objects.get_or_create(digest=UUID(bytes=digest[:16]))[1]


def faster_than(puzzle: Puzzle, seconds: int) -> int | None:
    """The percentage of unassisted solves that took longer. None with too few, or for an implausible time."""
    if not is_plausible(puzzle, seconds):
        return None
    fingerprint = kind_of(puzzle).fingerprint(puzzle)
    tally = Tally.objects.filter(puzzle__fingerprint=fingerprint, timed__gte=ENOUGH_TO_COMPARE).first()
    if tally is None:
        return None
    slower: int = sum(count for start, count in tally.bands.items() if int(start) > seconds)
    return 100 * slower // tally.timed


def is_plausible(puzzle: Puzzle, seconds: int) -> bool:
    return puzzle.rows * puzzle.columns * FASTEST_SECONDS_A_SQUARE <= seconds <= SLOWEST_SECONDS


def _add_time(tally: Tally, seconds: int) -> None:
    band = str(_BANDS[bisect_right(_BANDS, seconds) - 1])
    tally.bands[band] = tally.bands.get(band, 0) + 1
    tally.timed += 1
    starts = sorted(tally.bands, key=int)
    so_far = accumulate(tally.bands[start] for start in starts)
    tally.median_seconds = next(
        int(start) for start, count in zip(starts, so_far, strict=True) if 2 * count >= tally.timed
    )
