from django.db import models

from puzzles.models.puzzle import StoredPuzzle


class Tally(models.Model):
    """How a puzzle has played, with nothing about who played it."""

    puzzle = models.OneToOneField(StoredPuzzle, models.CASCADE, primary_key=True, related_name="tally")
    finishes = models.PositiveIntegerField(default=0)
    assisted = models.PositiveIntegerField(default=0)
    # The rest count only unassisted solves in a plausible time.
    timed = models.PositiveIntegerField(default=0)
    # From the first second of a band of time to the solves in it.
    bands = models.JSONField(default=dict)
    median_seconds = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return f"Tally of puzzle {self.puzzle_id}"

    @property
    def assisted_share(self) -> float:
        return self.assisted / self.finishes


class CountedAttempt(models.Model):
    digest = models.UUIDField(primary_key=True)

    def __str__(self) -> str:
        return str(self.digest)


class DayTally(models.Model):
    """How much was played on a UTC day, with nothing about who played."""

    day = models.DateField(primary_key=True)
    solves = models.PositiveIntegerField(default=0)
    assisted = models.PositiveIntegerField(default=0)
    active_members = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = "day of play"
        verbose_name_plural = "days of play"

    def __str__(self) -> str:
        return f"Tally of {self.day}"
