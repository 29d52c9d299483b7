from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from puzzles.catalogue import Verdict, examine, store
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import decode, encode
from puzzles.models import Bank, ImportLine, Job, Outcome, StoredPuzzle, Upload

LARGEST_BATCH = 200

Reading = tuple[int, str, str]
"""A line's number, and either its puzzle's code or why it has none."""


@dataclass
class Batch:
    readings: list[Reading] | None = None
    """The first batch only reads the file."""
    verdicts: list[tuple[int, str, Verdict]] = field(default_factory=list)


@transaction.atomic
def start_import(bank: Bank | None, file_name: str, text: str, **fields: Any) -> Job:
    job = Job.objects.create(task=Job.Task.IMPORT, bank=bank, file_name=file_name, **fields)
    Upload.objects.create(job=job, text=text)
    return job


def work(job: Job, out_of_time: Callable[[], bool]) -> Batch:
    upload = Upload.objects.defer("text").get(job=job)
    if upload.readings is None:
        return Batch(readings=_read(upload.text, job.bank))
    batch = Batch()
    for number, code, problem in upload.readings[job.progress : job.progress + LARGEST_BATCH]:
        verdict = examine(decode(code), job.bank) if code else Verdict(Outcome.UNREADABLE, problem)
        batch.verdicts.append((number, code, verdict))
        if out_of_time():
            break
    return batch


def _read(text: str, bank: Bank | None) -> list[Reading]:
    return [
        (reading.line, encode(reading.puzzle) if reading.puzzle else "", reading.error.cause if reading.error else "")
        for reading in read_puzzles(text, bank.rules if bank else None)
    ]


def save(job: Job, batch: Batch) -> None:
    if batch.readings is not None:
        Upload.objects.filter(job=job).update(readings=batch.readings)
        job.goal = len(batch.readings)
    for number, code, verdict in batch.verdicts:
        line = _settle(job, verdict)
        line.number, line.code = number, code
        line.save()
        job.count(Outcome(line.outcome))
        job.progress += 1
    if job.progress >= job.goal:
        job.end(Job.Status.DONE)


def _settle(job: Job, verdict: Verdict) -> ImportLine:
    line = ImportLine(job=job)
    if verdict.stored:
        line.fingerprint = verdict.stored.fingerprint
        if first := job.lines.filter(fingerprint=line.fingerprint, outcome=Outcome.NEW).first():
            verdict = Verdict(Outcome.DUPLICATE, f"line {first.number} of this file")
    if not job.dry_run:
        verdict = store(verdict, StoredPuzzle.Source.IMPORTED, job=job)
    line.outcome, line.detail = verdict.outcome, verdict.detail
    line.puzzle_id = verdict.stored.pk if verdict.stored else None
    return line
