"""A room is a set frozen at its opening, with the people who have joined it. docs/rooms.md describes it."""

import secrets
import uuid
from datetime import timedelta
from typing import TypedDict

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from play.models.saves import BaseGame, BaseLedger, BaseStamp
from play.models.sets import LONGEST_TITLE, PuzzleSet

MOST_PEOPLE = 60
LONGEST_NICKNAME = 30
LIFETIME = timedelta(days=30)
CODE_LENGTH = 6
# No vowels, so that a code spells nothing, and nothing that looks like another character.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXYZ23456789"


class RoomPuzzle(TypedDict):
    code: str
    title: str
    label: str
    """Its kind, size and level."""


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class RoomQuerySet(models.QuerySet["Room"]):
    def expired(self) -> "RoomQuerySet":
        cutoff = timezone.now() - LIFETIME
        return self.filter(opened_at__lt=cutoff).exclude(people__games__moved_at__gte=cutoff)


class Room(models.Model):
    class Help(models.TextChoices):
        ALL = "all", "All help"
        EXPLAIN = "explain", "Explain without its answer"
        NONE = "none", "No help"

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code, editable=False)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="rooms")
    source = models.ForeignKey(PuzzleSet, models.SET_NULL, null=True, blank=True, related_name="rooms")
    title = models.CharField(max_length=LONGEST_TITLE)
    puzzles: "models.JSONField[list[RoomPuzzle], list[RoomPuzzle]]" = models.JSONField()
    help = models.CharField(max_length=10, choices=Help.choices, default=Help.ALL)
    locked = models.BooleanField(default=False)
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)
    closed_with_set = models.BooleanField(default=False)

    objects = RoomQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def is_closed(self) -> bool:
        return bool(self.closed_at or (self.source and self.source.taken_down))


class Participant(BaseLedger):
    """Someone in a room: a nickname, and no account."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="people", db_index=False)
    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    nickname = models.CharField(max_length=LONGEST_NICKNAME)
    has_left = models.BooleanField(default=False)
    heard_at = models.DateTimeField(default=timezone.now)
    # The number of the puzzle that they last had on their screen, or 0, and since when.
    puzzle_number = models.PositiveSmallIntegerField(default=0)
    arrived_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "nickname"], name="one_person_for_each_nickname")]

    def __str__(self) -> str:
        return self.nickname

    @property
    def owner(self) -> str:
        """Names their saves in the browser."""
        return owner_name(self.key.hex)


def owner_name(key: str) -> str:
    return f"room-{key}"


class RoomStamp(BaseStamp):
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="stamps")


class RoomGame(BaseGame):
    """The fields after `participant` sum the record up at each save, so that the host's page need not read it."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="games", db_index=False)
    entries = models.JSONField()
    lines = models.PositiveBigIntegerField()
    percent = models.PositiveSmallIntegerField()
    clock = models.PositiveBigIntegerField()
    is_solved = models.BooleanField()
    # How often each kind of help was used, by the name that a record stores.
    help = models.JSONField()
    moved_at = models.DateTimeField(null=True, blank=True)
    mistaken_since = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["participant", "code"], name="one_room_game_for_each_puzzle")]
