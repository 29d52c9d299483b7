"""A curator's changes of status. Each passes over the originals, and returns the puzzles that it changed."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from puzzles.banks.schedule import release_unfit
from puzzles.models import Bank, StoredPuzzle

Status = StoredPuzzle.Status


def publish(puzzles: QuerySet[StoredPuzzle], by: Any) -> list[StoredPuzzle]:
    return _move(puzzles, [Status.REVIEW], Status.PUBLISHED, by)


def retire(puzzles: QuerySet[StoredPuzzle], by: Any) -> list[StoredPuzzle]:
    return _move(puzzles, [Status.REVIEW, Status.PUBLISHED, Status.FAULTY], Status.RETIRED, by)


def restore(puzzles: QuerySet[StoredPuzzle], by: Any) -> list[StoredPuzzle]:
    return _move(puzzles.filter(fault=""), [Status.RETIRED], Status.PUBLISHED, by)


@transaction.atomic
def _move(puzzles: QuerySet[StoredPuzzle], sources: list[Status], status: Status, by: Any) -> list[StoredPuzzle]:
    movable = StoredPuzzle.objects.filter(pk__in=puzzles.values("pk"), status__in=sources).exclude(
        bank__purpose=Bank.Purpose.ORIGINALS
    )
    moved = list(movable.only("pk"))
    movable.update(status=status, status_changed_at=timezone.now(), status_changed_by=by)
    release_unfit()
    return moved
