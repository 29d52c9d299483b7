from collections.abc import Callable
from random import Random
from typing import Any

from puzzles.banks.catalogue import Admission, examine, store
from puzzles.banks.stock import stock_of
from puzzles.kinds.terms import GaveUp
from puzzles.models import Bank, Job, Outcome, StoredPuzzle

# The job's cursor counts these.
MOST_MISSES_IN_A_ROW = 200


def start_fill(bank: Bank, count: int, **fields: Any) -> Job:
    return Job.objects.create(task=Job.Task.FILL, bank=bank, goal=count, **{"time_limit": max(3600, count)} | fields)


def _wanted(job: Job) -> int:
    assert job.bank_id
    left = job.goal - job.kept
    return min(left, stock_of(job.bank_id).shortfall) if job.is_top_up else left


def work(job: Job, out_of_time: Callable[[], bool]) -> list[Admission]:
    assert job.bank
    random = Random()
    admissions: list[Admission] = []
    for _ in range(_wanted(job)):
        admissions.append(_generate(job.bank, random))
        if out_of_time():
            break
    return admissions


def _generate(bank: Bank, random: Random) -> Admission:
    try:
        return examine(bank.rules.generate(bank.standard, random), bank)
    except GaveUp:
        return Admission(Outcome.GAVE_UP)


def save(job: Job, admissions: list[Admission]) -> None:
    # Asked again, since the target may have been lowered during the batch.
    for admission in admissions[: _wanted(job)]:
        outcome = store(admission, StoredPuzzle.Source.GENERATED, job=job).outcome
        job.count(outcome)
        job.cursor = 0 if outcome == Outcome.NEW else job.cursor + 1
    job.progress = job.kept
    if job.kept >= job.goal:
        job.end(Job.Status.DONE)
    elif not _wanted(job):
        job.end(Job.Status.DONE, "It stopped early, because the bank is at its target.")
    elif job.cursor >= MOST_MISSES_IN_A_ROW:
        job.end(Job.Status.EXHAUSTED, f"This bank cannot grow: the last {job.cursor} tries gave nothing new.")
        job.cursor = 0
