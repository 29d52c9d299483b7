import secrets
from typing import TypedDict

from django.conf import settings
from django.db import models
from django.urls import reverse

MOST_PUZZLES = 100
LONGEST_TITLE = 80


class Item(TypedDict):
    """One puzzle of a set. Its title may be empty."""

    code: str
    title: str


def new_key() -> str:
    return secrets.token_hex(10)


class PuzzleSet(models.Model):
    """A titled list of puzzles. A ready-made set has no owner, and is never stored."""

    # The unlisted part of its address.
    key = models.CharField(max_length=40, unique=True, default=new_key, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sets")
    title = models.CharField(max_length=LONGEST_TITLE)
    byline = models.CharField(max_length=LONGEST_TITLE, blank=True)
    description = models.TextField(max_length=1000, blank=True)
    items: "models.JSONField[list[Item], list[Item]]" = models.JSONField(default=list, blank=True)
    featured = models.BooleanField(default=False)
    taken_down = models.BooleanField(default=False)

    class Meta:
        verbose_name = "set"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("set", args=[self.key])
