"""Finds the techniques that the starter puzzles need. They were proved before they shipped, so this proves nothing."""

from collections.abc import Callable

from django.db.models import QuerySet

from puzzles.jobs import auditing
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Grade
from puzzles.models import Job, StoredPuzzle


def ungraded() -> QuerySet[StoredPuzzle]:
    return StoredPuzzle.objects.filter(source=StoredPuzzle.Source.STARTER, techniques="", fault="")


def _remaining(job: Job) -> QuerySet[StoredPuzzle]:
    """The job's cursor is the last puzzle graded."""
    return ungraded().filter(pk__gt=job.cursor).order_by("pk")[: auditing.LARGEST_BATCH]


def work(job: Job, out_of_time: Callable[[], bool]) -> list[auditing.Finding]:
    return auditing.inspect(_remaining(job), _grade, out_of_time)


def _grade(stored: StoredPuzzle) -> Grade:
    puzzle = auditing.read_stored(stored)
    auditing.check_unchanged(stored, puzzle)
    return kind_of(puzzle).grade(puzzle)


def save(job: Job, findings: list[auditing.Finding]) -> None:
    auditing.record(job, findings)
    if not _remaining(job).exists():
        auditing.finish(job)
