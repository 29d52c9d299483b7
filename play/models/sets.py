import secrets
from bisect import bisect_left
from itertools import accumulate
from typing import TypedDict

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

MOST_PUZZLES = 100
LONGEST_TITLE = 80
LONGEST_TEXT = 1000


class Item(TypedDict):
    """One puzzle of a set. Its title may be empty."""

    code: str
    title: str


def new_key() -> str:
    return secrets.token_hex(10)


class PuzzleSetQuerySet(models.QuerySet["PuzzleSet"]):
    def visible(self) -> "PuzzleSetQuerySet":
        """Those that open for anyone with the link."""
        return self.none() if settings.SETS_OFF else self.filter(taken_down=False, owner__is_active=True)


class PuzzleSet(models.Model):
    """A titled list of puzzles. A ready-made set has no owner, and is never stored."""

    # The unlisted part of its address.
    key = models.CharField(max_length=40, unique=True, default=new_key, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sets")
    title = models.CharField(max_length=LONGEST_TITLE)
    byline = models.CharField(max_length=LONGEST_TITLE, blank=True)
    description = models.TextField(max_length=LONGEST_TEXT, blank=True)
    items: "models.JSONField[list[Item], list[Item]]" = models.JSONField(default=list, blank=True)
    featured = models.BooleanField(default=False)
    taken_down = models.BooleanField(default=False)
    # Of the latest forms that dealt puzzles into it, so that a form sent twice deals once.
    tickets = models.JSONField(default=list, blank=True, editable=False)
    changed_at = models.DateTimeField("changed", default=timezone.now)

    objects = PuzzleSetQuerySet.as_manager()

    class Meta:
        verbose_name = "set"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("set", args=[self.key])

    @property
    def codes(self) -> list[str]:
        """No code comes twice, so a code names its item."""
        return [item["code"] for item in self.items]


class SetTally(models.Model):
    """How a puzzle has played from one set, with nothing about who played it."""

    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, related_name="tallies")
    code = models.CharField(max_length=2000)
    finishes = models.PositiveIntegerField(default=0)
    assisted = models.PositiveIntegerField(default=0)
    # From a time in seconds to the unassisted solves that took it. A class is too few for a median from bands.
    times = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["puzzle_set", "code"], name="one_tally_to_a_puzzle_of_a_set")]

    def __str__(self) -> str:
        return f"Tally of {self.code} in set {self.puzzle_set_id}"

    @property
    def median_milliseconds(self) -> int | None:
        seconds = sorted(map(int, self.times))
        if not seconds:
            return None
        so_far = list(accumulate(self.times[str(each)] for each in seconds))
        middle = ((so_far[-1] + 1) // 2, so_far[-1] // 2 + 1)
        return 1000 * sum(seconds[bisect_left(so_far, rank)] for rank in middle) // 2


class SetReport(models.Model):
    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, related_name="reports")
    text = models.TextField(max_length=LONGEST_TEXT)
    created_at = models.DateTimeField("sent", default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Report {self.pk} of a set"
