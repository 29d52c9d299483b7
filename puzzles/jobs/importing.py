from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, Any

from django.db import transaction

from puzzles.banks.catalogue import Admission, examine, store
from puzzles.kinds.reading import NOT_TEXT, read_puzzles, text_of
from puzzles.kinds.registry import decode, encode
from puzzles.kinds.terms import Unreadable
from puzzles.models import Bank, ImportLine, Job, Outcome, StoredPuzzle, Upload

LARGEST_BATCH = 200

StoredReading = tuple[int, str, str, str, str]
"""A line's number, its puzzle's code or why it has none, the reader's notes, and a note for if it has no solution."""


@dataclass
class Batch:
    readings: list[StoredReading] | None = None
    """The first batch only reads the file."""
    admissions: list[tuple[int, str, Admission, str]] = field(default_factory=list)


def text_to_import(file: IO[bytes]) -> str:
    """Raises Unreadable. The text waits for a worker in the database, and PostgreSQL cannot store a NUL."""
    text = text_of(file)
    if "\0" in text:
        raise Unreadable(NOT_TEXT, line=len(text[: text.index("\0") + 1].splitlines()))
    return text


@transaction.atomic
def start_import(bank: Bank | None, file_name: str, text: str, **fields: Any) -> Job:
    job = Job.objects.create(task=Job.Task.IMPORT, bank=bank, file_name=file_name, **fields)
    Upload.objects.create(job=job, text=text)
    return job


@transaction.atomic
def confirm_dry_run(dry_run: Job, by: Any) -> Job | None:
    """The import of its file, which is started only once. None until every puzzle has had its verdict."""
    if not Job.objects.select_for_update().filter(pk=dry_run.pk, status=Job.Status.DONE).first():
        return None
    return Job.objects.filter(confirms=dry_run).first() or start_import(
        dry_run.bank, dry_run.file_name, dry_run.upload.text, confirms=dry_run, created_by=by
    )


def work(job: Job, out_of_time: Callable[[], bool]) -> Batch:
    upload = Upload.objects.defer("text").get(job=job)
    if upload.readings is None:
        return Batch(readings=_read(upload.text, job.bank))
    batch = Batch()
    for number, code, problem, *remarks in upload.readings[job.progress : job.progress + LARGEST_BATCH]:
        admission = examine(decode(code), job.bank) if code else Admission(Outcome.UNREADABLE, problem)
        # A file that was read before an upgrade has no notes.
        notes = " ".join(remarks if admission.outcome == Outcome.NO_SOLUTION else remarks[:1]).strip()
        batch.admissions.append((number, code, admission, notes))
        if out_of_time():
            break
    return batch


def _read(text: str, bank: Bank | None) -> list[StoredReading]:
    return [
        (
            reading.line,
            encode(reading.puzzle) if reading.puzzle else "",
            reading.error.cause if reading.error else "",
            " ".join([f"This is item {reading.item} of the list." if reading.item else "", *reading.notes]),
            reading.no_solution_note,
        )
        for reading in read_puzzles(text, bank.rules if bank else None, any_kind=True)
    ]


def save(job: Job, batch: Batch) -> None:
    if batch.readings is not None:
        Upload.objects.filter(job=job).update(readings=batch.readings)
        job.goal = len(batch.readings)
    for number, code, admission, notes in batch.admissions:
        line = _settle(job, admission, number)
        line.number, line.code = number, code
        line.detail = ". ".join(filter(None, [line.detail, notes]))
        line.save()
        job.count(Outcome(line.outcome))
        job.progress += 1
    if job.progress >= job.goal:
        job.end(Job.Status.DONE)


def _settle(job: Job, admission: Admission, number: int) -> ImportLine:
    line = ImportLine(job=job)
    if admission.stored:
        line.fingerprint = admission.stored.fingerprint
        if first := job.lines.filter(fingerprint=line.fingerprint, outcome=Outcome.NEW).first():
            admission = Admission(Outcome.DUPLICATE, _place_of(first, number))
    if not job.dry_run:
        admission = store(admission, StoredPuzzle.Source.IMPORTED, job=job)
    line.outcome, line.detail = admission.outcome, admission.detail
    line.puzzle_id = admission.stored.pk if admission.stored else None
    return line


def _place_of(first: ImportLine, current_line: int) -> str:
    """A JSON list may have all its items on one line."""
    items = first.job.lines.filter(number=first.number)
    if first.number == current_line or items.count() > 1:
        return f"item {items.filter(pk__lte=first.pk).count()} on line {first.number} of this file"
    return f"line {first.number} of this file"
