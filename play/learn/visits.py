"""Where a player came to a drill from, and so where it leads back to."""

import re
from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

ROUND_LENGTH = 5


@dataclass(frozen=True)
class Visit:
    attempt: str = ""
    """Of the solve whose review led here."""
    place: int = 0
    """In a round of Train, from 1."""

    @property
    def review(self) -> str:
        return reverse("review", query={"attempt": self.attempt}) if self.attempt else ""

    @property
    def round(self) -> range:
        return range(1, ROUND_LENGTH + 1 if self.place else 1)


def read_visit(request: HttpRequest) -> Visit:
    """A faulty value is passed over, since the drill is as good without it."""
    attempt, place = request.GET.get("from", ""), request.GET.get("train", "")
    if re.fullmatch("[0-9a-f]{32}", attempt):
        return Visit(attempt=attempt)
    return Visit(place=int(place)) if place in map(str, range(1, ROUND_LENGTH + 1)) else Visit()
