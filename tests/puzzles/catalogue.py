"""Banks and puzzles for the catalogue's tests."""

from functools import cache

from puzzles.banks.catalogue import examine, store
from puzzles.jobs.running import run_here
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import decode, kind_of
from puzzles.models import Bank, StoredPuzzle
from puzzles.starter import starter_codes

NO_SOLUTION = "4:4,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0"
SEVERAL_SOLUTIONS = "4:1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"


def read(text):
    return next(read_puzzles(text)).puzzle


def bank(preset="4-easy", purpose="ordinary", kind="futoshiki"):
    return Bank.objects.get(kind=kind, preset=preset, purpose=purpose)


@cache
def starters(preset="4-easy", kind="futoshiki"):
    return [decode(code) for code in starter_codes(kind, preset)]


def spare(index=0, preset="4-easy", kind="futoshiki"):
    """A sound puzzle that the `banks` fixture has not loaded."""
    return starters(preset, kind)[-1 - index]


def turned(puzzle):
    return next(version for version in kind_of(puzzle).versions(puzzle) if version != puzzle)


def fingerprint(puzzle):
    return kind_of(puzzle).fingerprint(puzzle)


def admit(puzzle, into):
    return store(examine(puzzle, into), StoredPuzzle.Source.ENTERED)


def stock_daily_banks(count):
    """With rows that only stand for puzzles: the schedule never looks inside one."""
    StoredPuzzle.objects.bulk_create(
        StoredPuzzle(bank=daily, code=f"{daily.pk}-{number}", fingerprint=f"{daily.pk}-{number}")
        for daily in Bank.objects.filter(purpose="daily")
        for number in range(count * daily.rules.week.count(daily.preset))
    )


def finish(job):
    for _ in run_here(job):
        pass
    return job
