from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzles.kinds.registry import decode
from puzzles.kinds.terms import Grade, Puzzle
from puzzles.models.bank import Bank


class StoredPuzzle(models.Model):
    """Never deleted and never changed: its fingerprint keeps a retired puzzle from coming back."""

    class Status(models.TextChoices):
        REVIEW = "review", "Awaiting review"
        PUBLISHED = "published"
        RETIRED = "retired"
        FAULTY = "faulty", "Failed its audit"

    class Source(models.TextChoices):
        STARTER = "starter"
        GENERATED = "generated"
        IMPORTED = "imported"
        ENTERED = "entered"

    bank = models.ForeignKey(Bank, models.PROTECT, related_name="puzzles", db_index=False)
    code = models.TextField()
    fingerprint = models.CharField(max_length=16, unique=True)
    level = models.CharField(max_length=20, blank=True)
    # Slugs with spaces between. Most starter puzzles have none until a worker has graded them.
    techniques = models.TextField(blank=True)
    # The last of those again, where an index can find it.
    hardest_technique = models.SlugField(blank=True, db_index=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.PUBLISHED)
    status_changed_at = models.DateTimeField(default=timezone.now)
    status_changed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # Why its last audit failed. A retired puzzle can have one too, and stays retired.
    fault = models.TextField(blank=True)
    audited_at = models.DateTimeField(null=True, blank=True)
    searched_for_drills = models.BooleanField(default=False)
    source = models.CharField(max_length=10, choices=Source)
    job = models.ForeignKey("puzzles.Job", models.SET_NULL, null=True, blank=True, related_name="puzzles")
    replaces = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="replacements")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "puzzle"
        indexes = [
            models.Index(fields=["bank", "status", "fingerprint"], name="dealing_order"),
            models.Index(fields=["bank", "status", "hardest_technique", "fingerprint"], name="dealing_by_technique"),
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.pk}"

    @staticmethod
    def fields_for(grade: Grade) -> dict[str, str]:
        hardest = grade.techniques[-1] if grade.techniques else ""
        return {"level": grade.level, "techniques": " ".join(grade.techniques), "hardest_technique": hardest}

    @property
    def puzzle(self) -> Puzzle:
        return decode(self.code)

    @property
    def technique_names(self) -> list[str]:
        known = self.bank.rules.techniques
        return [known[slug].name if slug in known else slug for slug in self.techniques.split()]

    @property
    def can_retire(self) -> bool:
        return self.status != self.Status.RETIRED and not self.bank.is_fixed

    @property
    def can_restore(self) -> bool:
        return self.status == self.Status.RETIRED and not self.fault


def failed_its_audit(prefix: str = "") -> models.Q:
    """Retired or not. From another model, `prefix` is the way to the puzzle, such as `puzzle__`."""
    return models.Q((f"{prefix}status", StoredPuzzle.Status.FAULTY)) | ~models.Q((f"{prefix}fault", ""))
