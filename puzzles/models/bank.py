from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils import timezone

from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Preset

LARGEST_TARGET = 1_000_000


class Bank(models.Model):
    class Purpose(models.TextChoices):
        ORDINARY = "ordinary"
        DAILY = "daily"
        ORIGINALS = "originals"

    kind = models.SlugField(db_index=False)
    # The originals are of several levels, and have none.
    preset = models.SlugField(blank=True, db_index=False)
    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.ORDINARY)
    target = models.PositiveIntegerField(
        default=0,
        validators=[MaxValueValidator(LARGEST_TARGET)],
        help_text="Workers generate puzzles until the stock and those awaiting review come to this.",
    )
    holds_for_review = models.BooleanField(
        "hold new puzzles for review", default=False, help_text="Otherwise they are published at once."
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["kind", "preset", "purpose"], name="one_bank_for_each_use")]

    def __str__(self) -> str:
        return self.family if self.is_fixed else f"{self.family} {self.standard.label}"

    @property
    def family(self) -> str:
        if self.is_fixed:
            return "The originals"
        return f"Daily {self.rules.name}" if self.purpose == self.Purpose.DAILY else self.rules.name

    @property
    def is_fixed(self) -> bool:
        return self.purpose == self.Purpose.ORIGINALS

    @property
    def rules(self) -> Kind[Any]:
        """The kind itself, where `kind` is its slug."""
        return KINDS[self.kind]

    @property
    def standard(self) -> Preset:
        """The preset itself, where `preset` is its slug."""
        return self.rules.presets[self.preset]
