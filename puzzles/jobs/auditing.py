from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from puzzles.banks.catalogue import Admission, Refused, check_fit, prove_and_grade
from puzzles.banks.schedule import release_unfit
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Grade, Puzzle, Unreadable
from puzzles.models import Bank, Job, Outcome, StoredPuzzle
from puzzles.wording import counted

LARGEST_BATCH = 500

Status = StoredPuzzle.Status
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
    return inspect(_remaining(job).prefetch_related("bank"), _audit, out_of_time)


def inspect(
    puzzles: QuerySet[StoredPuzzle], check: Callable[[StoredPuzzle], Grade], out_of_time: Callable[[], bool]
) -> list[Finding]:
    findings: list[Finding] = []
    for stored in puzzles:
        try:
            findings.append((stored, check(stored)))
        except Refused as refusal:
            findings.append((stored, refusal.admission))
        if out_of_time():
            break
    return findings


def read_stored(stored: StoredPuzzle) -> Puzzle:
    try:
        return stored.puzzle
    except Unreadable as error:
        raise Refused(Outcome.UNREADABLE, str(error)) from None


def check_unchanged(stored: StoredPuzzle, puzzle: Puzzle) -> None:
    if kind_of(puzzle).fingerprint(puzzle) != stored.fingerprint:
        raise Refused(Outcome.CHANGED, "its clues do not match its fingerprint")


def _audit(stored: StoredPuzzle) -> Grade:
    puzzle = read_stored(stored)
    grade = prove_and_grade(puzzle)
    check_unchanged(stored, puzzle)
    check_fit(puzzle, grade, stored.bank)
    # A starter puzzle may still carry its bank's level.
    if stored.audited_at and grade.level != stored.level:
        raise Refused(Outcome.MISFIT, f"it is stored as {stored.level}, and graded {grade.level}")
    return grade


def save(job: Job, findings: list[Finding]) -> None:
    record(job, findings, audited_at=timezone.now())
    if not _remaining(job).exists():
        finish(job)


def record(job: Job, findings: list[Finding], **if_sound: Any) -> None:
    """Each status is read in its update, since a curator may have changed it during the batch."""
    for stored, finding in findings:
        if isinstance(finding, Grade):
            _pass(stored, finding, if_sound)
            job.kept += 1
        else:
            _fail(stored, finding)
            job.count(finding.outcome)
        job.progress += 1
        job.cursor = stored.pk
    release_unfit()


def finish(job: Job) -> None:
    faults = job.progress - job.kept
    one = "{count} puzzle failed, and is out of play. If it was a daily, that day gets another."
    many = "{count} puzzles failed, and are out of play. Any day that had one as its daily gets another."
    job.end(Job.Status.DONE, counted(faults, one, many) if faults else "")


def _pass(stored: StoredPuzzle, grade: Grade, fields: dict[str, Any]) -> None:
    row = StoredPuzzle.objects.filter(pk=stored.pk)
    row.update(**StoredPuzzle.fields_for(grade), fault="", **fields)
    if stored.status == Status.FAULTY:
        repaired = Status.PUBLISHED if stored.bank.is_fixed else Status.REVIEW
        row.filter(status=Status.FAULTY).update(status=repaired, status_changed_at=timezone.now())


def _fail(stored: StoredPuzzle, admission: Admission) -> None:
    row = StoredPuzzle.objects.filter(pk=stored.pk)
    row.update(fault=str(admission))
    row.filter(status__in=[Status.REVIEW, Status.PUBLISHED]).update(
        status=Status.FAULTY, status_changed_at=timezone.now(), status_changed_by=None
    )
