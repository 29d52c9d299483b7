from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from puzzles.models.bank import Bank
from puzzles.models.puzzle import StoredPuzzle

ACTIVE = Q(status__in=["queued", "running"])
REST_AFTER_TROUBLE = timedelta(days=1)


class JobQuerySet(models.QuerySet["Job"]):
    def active(self) -> "JobQuerySet":
        return self.filter(ACTIVE)

    def resting(self) -> "JobQuerySet":
        """Routine jobs that lately stopped short. The workers start no other like them meanwhile."""
        lately = timezone.now() - REST_AFTER_TROUBLE
        return self.filter(automatic=True, ended_at__gt=lately).exclude(status=Job.Status.DONE)


class Job(models.Model):
    class Task(models.TextChoices):
        FILL = "fill", "Generate"
        IMPORT = "import"
        AUDIT = "audit"
        DRILLS = "drills", "Find drills"
        GRADE = "grade", "Grade the starter puzzles"

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        EXHAUSTED = "exhausted", "Bank cannot grow"
        TIMED_OUT = "timed-out", "Out of time"
        CANCELLED = "cancelled"
        FAILED = "failed"

    task = models.CharField(max_length=10, choices=Task)
    # With none, an audit takes every bank, and an import puts each puzzle where it fits.
    bank = models.ForeignKey(Bank, models.PROTECT, null=True, blank=True, related_name="jobs")
    file_name = models.CharField(max_length=255, blank=True)
    dry_run = models.BooleanField(default=False)
    # One to one, so a dry run is imported once however often its button is pressed.
    confirms = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="confirmed_by")
    # A top-up ends as soon as its bank is at its target, which a curator may have lowered.
    is_top_up = models.BooleanField(default=False, db_default=False)
    automatic = models.BooleanField(default=False)
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField("created", default=timezone.now)
    ended_at = models.DateTimeField("ended", null=True, blank=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    message = models.TextField(blank=True)
    goal = models.PositiveIntegerField(default=0)
    progress = models.PositiveIntegerField(default=0)
    kept = models.PositiveIntegerField(default=0)
    # From an outcome to how often it was the reason.
    rejected = models.JSONField(default=dict)
    # Seconds of work: waiting for a worker does not count.
    time_limit = models.PositiveIntegerField(default=3600)
    seconds_worked = models.FloatField(default=0)

    # The number of the next batch. Only the first to finish that batch may save it.
    batch = models.PositiveIntegerField(default=0)
    batch_starts = models.PositiveIntegerField(default=0)
    sent_at = models.DateTimeField(null=True, blank=True)
    # Where the next batch takes up; each task says what it means.
    cursor = models.PositiveBigIntegerField(default=0)

    objects = JobQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["bank"], condition=ACTIVE & Q(automatic=True), name="one_top_up_for_each_bank"
            ),
            models.UniqueConstraint(
                fields=["task"], condition=ACTIVE & Q(automatic=True, bank=None), name="one_routine_of_each_task"
            ),
        ]

    def __str__(self) -> str:
        if self.task == self.Task.FILL:
            return f"Generate {self.goal:,} for {self.bank}"
        if self.task == self.Task.IMPORT:
            return f"{'Dry run of' if self.dry_run else 'Import'} {self.file_name}"
        if self.task in (self.Task.DRILLS, self.Task.GRADE):
            return self.get_task_display()
        return f"Audit {self.bank or 'every bank'}"

    @property
    def is_active(self) -> bool:
        return self.status in (self.Status.QUEUED, self.Status.RUNNING)

    @property
    def can_retry(self) -> bool:
        return not self.is_active and self.status != self.Status.DONE

    @property
    def rests_until(self) -> datetime | None:
        if not (self.automatic and self.can_retry and self.ended_at):
            return None
        until = self.ended_at + REST_AFTER_TROUBLE
        return until if until > timezone.now() else None

    @property
    def kept_label(self) -> str:
        if self.task == self.Task.GRADE:
            return "Graded"
        if self.task == self.Task.AUDIT:
            return "Sound"
        if self.task == self.Task.DRILLS:
            return "Drills"
        return "New" if self.dry_run else "Kept"

    def count(self, outcome: "Outcome") -> None:
        if outcome == Outcome.NEW:
            self.kept += 1
        else:
            self.rejected[outcome] = self.rejected.get(outcome, 0) + 1

    def end(self, status: Status, message: str = "") -> None:
        self.status, self.message, self.ended_at = status, message, timezone.now()

    @property
    def rejections(self) -> list[tuple["Outcome", int]]:
        return [(outcome, self.rejected[outcome]) for outcome in Outcome if outcome in self.rejected]


class Outcome(models.TextChoices):
    NEW = "new"
    DUPLICATE = "duplicate"
    NO_SOLUTION = "no-solution", "No solution"
    SEVERAL = "several", "Several solutions"
    MISFIT = "misfit", "Wrong size or level"
    TOO_HARD = "too-hard", "Too hard to prove"
    UNREADABLE = "unreadable"
    CHANGED = "changed", "Changed since it was stored"
    GAVE_UP = "gave-up", "The generator gave up"


class Upload(models.Model):
    """An import's file, apart from the job so that lists of jobs stay light."""

    job = models.OneToOneField(Job, models.CASCADE, primary_key=True, related_name="upload")
    text = models.TextField()
    # A StoredReading for each puzzle, once a worker has read the text.
    readings = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"File of job {self.job_id}"


class ImportLine(models.Model):
    """The verdict on one puzzle of an imported file."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="lines")
    number = models.PositiveIntegerField()
    code = models.TextField(blank=True)
    fingerprint = models.CharField(max_length=16, blank=True)
    outcome = models.CharField(max_length=12, choices=Outcome)
    detail = models.TextField(blank=True)
    # What it became, or what it duplicates.
    puzzle = models.ForeignKey(StoredPuzzle, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["job", "fingerprint"], name="repeats_in_a_file")]

    def __str__(self) -> str:
        return f"Line {self.number}"
