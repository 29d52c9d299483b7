from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzles.models.puzzle import StoredPuzzle


class Report(models.Model):
    class Reason(models.TextChoices):
        BROKEN = "broken", "It has no solution, or more than one"
        TOO_HARD = "too-hard", "It is too hard for its level"
        TOO_EASY = "too-easy", "It is too easy for its level"
        HELP = "help", "A hint or an explanation is wrong"
        OTHER = "other", "Something else"

    # The version that the player saw. A puzzle that somebody entered has a code and no row.
    code = models.TextField()
    puzzle = models.ForeignKey(StoredPuzzle, models.CASCADE, null=True, blank=True, related_name="reports")
    reason = models.CharField(max_length=10, choices=Reason)
    text = models.CharField(max_length=1000, blank=True)
    created_at = models.DateTimeField("sent", default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)
    closed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Report {self.pk}"
