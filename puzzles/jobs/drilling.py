"""Finds drills in the ordinary banks. The dailies' puzzles and the originals are not given away."""

from collections.abc import Callable

from django.db.models import Count

from puzzles.models import Bank, Drill, Job, StoredPuzzle
from puzzles.teaching.drills import drills_in

PUZZLES_FROM_A_BANK = 300


def unsearched() -> list[tuple[int, str]]:
    """Ids and codes."""
    published = StoredPuzzle.objects.filter(status=StoredPuzzle.Status.PUBLISHED)
    searched = dict(published.filter(searched_for_drills=True).values_list("bank").annotate(count=Count("*")))
    found: list[tuple[int, str]] = []
    for bank in Bank.objects.filter(purpose=Bank.Purpose.ORDINARY):
        room = max(0, PUZZLES_FROM_A_BANK - searched.get(bank.pk, 0))
        found += published.filter(bank=bank, searched_for_drills=False).values_list("pk", "code")[:room]
    return found


def work(job: Job, out_of_time: Callable[[], bool]) -> dict[int, list[Drill]]:
    drills = {}
    for pk, code in unsearched()[: job.goal - job.progress]:
        drills[pk] = drills_in(code)
        if out_of_time():
            break
    return drills


def save(job: Job, drills: dict[int, list[Drill]]) -> None:
    found = [drill for of_one_puzzle in drills.values() for drill in of_one_puzzle]
    Drill.objects.bulk_create(found, ignore_conflicts=True)
    StoredPuzzle.objects.filter(pk__in=drills).update(searched_for_drills=True)
    job.kept += len(found)
    job.progress += len(drills)
    if not drills or job.progress >= job.goal:
        job.end(Job.Status.DONE)
