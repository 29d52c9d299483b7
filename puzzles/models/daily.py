from django.conf import settings
from django.db import models

from puzzles.models.bank import Bank
from puzzles.models.puzzle import StoredPuzzle


class Daily(models.Model):
    series = models.SlugField(db_index=False)
    day = models.DateField()
    # One to one, so no puzzle is ever the daily twice.
    puzzle = models.OneToOneField(StoredPuzzle, models.PROTECT, related_name="daily")
    chosen_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name_plural = "dailies"
        constraints = [models.UniqueConstraint(fields=["series", "day"], name="one_daily_for_each_date")]

    def __str__(self) -> str:
        return f"{self.series}, {self.day}"

    @property
    def borrowed(self) -> bool:
        return self.puzzle.bank.purpose != Bank.Purpose.DAILY
