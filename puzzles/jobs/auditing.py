from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from puzzles.banks.catalogue import Admission, Refused, check_fit, prove_and_grade
from puzzles.banks.schedule import release_unfit
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Grade, Unreadable
from puzzles.models import Bank, Job, Outcome, StoredPuzzle

LARGEST_BATCH = 500

Finding = tuple[StoredPuzzle, Grade | Admission]


def start_audit(bank: Bank | None, **fields: Any) -> Job:
    count = _puzzles(bank).count()
    return Job.objects.create(task=Job.Task.AUDIT, bank=bank, goal=count, time_limit=max(3600, count), **fields)


def _puzzles(bank: Bank | None) -> QuerySet[StoredPuzzle]:
    return bank.puzzles.all() if bank else StoredPuzzle.objects.all()


def _remaining(job: Job) -> QuerySet[StoredPuzzle]:
    """The job's cursor is the last puzzle audited. Those stored after the job began were proved at the door."""
    return _puzzles(job.bank).filter(pk__gt=job.cursor).order_by("pk")[: min(LARGEST_BATCH, job.goal - job.progress)]


def work(job: Job, out_of_time: Callable[[], bool]) -> list[Finding]:
    findings: list[Finding] = []
    for stored in _remaining(job).prefetch_related("bank"):
        try:
            findings.append((stored, _audit(stored)))
        except Refused as refusal:
            findings.append((stored, refusal.admission))
        if out_of_time():
            break
    return findings


def _audit(stored: StoredPuzzle) -> Grade:
    try:
        puzzle = stored.puzzle
    except Unreadable as error:
        raise Refused(Outcome.UNREADABLE, str(error)) from None
    grade = prove_and_grade(puzzle)
    if kind_of(puzzle).fingerprint(puzzle) != stored.fingerprint:
        raise Refused(Outcome.CHANGED, "its clues do not match its fingerprint")
    check_fit(puzzle, grade, stored.bank)
    # Until its first audit, a starter puzzle carries its bank's level.
    if stored.audited_at and grade.level != stored.level:
        raise Refused(Outcome.MISFIT, f"it is stored as {stored.level}, and graded {grade.level}")
    return grade


def save(job: Job, findings: list[Finding]) -> None:
    for stored, finding in findings:
        if isinstance(finding, Grade):
            _pass(stored, finding)
            job.kept += 1
        else:
            _fail(stored, finding)
            job.count(finding.outcome)
        job.progress += 1
        job.cursor = stored.pk
    release_unfit()
    if not _remaining(job).exists():
        faults = job.progress - job.kept
        job.end(Job.Status.DONE, f"{faults:,} taken out of play." if faults else "")


def _pass(stored: StoredPuzzle, grade: Grade) -> None:
    row = StoredPuzzle.objects.filter(pk=stored.pk)
    row.update(level=grade.level, techniques=" ".join(grade.techniques), fault="", audited_at=timezone.now())
    if stored.status == StoredPuzzle.Status.FAULTY:
        repaired = StoredPuzzle.Status.PUBLISHED if stored.bank.is_fixed else StoredPuzzle.Status.REVIEW
        row.update(status=repaired, status_changed_at=timezone.now())


def _fail(stored: StoredPuzzle, admission: Admission) -> None:
    StoredPuzzle.objects.filter(pk=stored.pk).exclude(status=StoredPuzzle.Status.FAULTY).update(
        status=StoredPuzzle.Status.FAULTY,
        status_changed_at=timezone.now(),
        status_changed_by=None,
        fault=str(admission),
    )
