"""A member's games, results, logs and training. A guest's are stored only in their browser."""

from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import models


class BaseLedger(models.Model):
    """Numbers one player's changes, so that a device can ask for those after the last that it saw."""

    revision = models.PositiveBigIntegerField(default=0)
    # That of the latest revision.
    stamp = models.CharField(max_length=32, blank=True, default="")

    # The managers of that player's rows.
    games: Any
    stamps: Any

    class Meta:
        abstract = True

    def next_revision(self) -> int:
        self.revision += 1
        return self.revision


class BaseStamp(models.Model):
    """Marks a ledger's revisions, from its first up to the next stamp's."""

    first_revision = models.PositiveBigIntegerField()
    value = models.CharField(max_length=32)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.value


class BaseGame(models.Model):
    code = models.CharField(max_length=2000)
    context = models.CharField(max_length=60)
    # JSON, as text: the server hands it back and never looks inside.
    record = models.TextField()
    revision = models.PositiveBigIntegerField()
    save_id = models.CharField(max_length=32)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.code} in {self.context}"


class Ledger(BaseLedger):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    # The UTC day of the latest revision, so that the desk counts a member once a day.
    active_on = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Revision {self.revision} of member {self.user_id}"

    # `self.user` would cost each save a query.
    @property
    def games(self) -> Any:
        return get_user_model()(pk=self.user_id).games

    @property
    def stamps(self) -> Any:
        return get_user_model()(pk=self.user_id).stamps


class Stamp(BaseStamp):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="stamps", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "first_revision"], name="one_stamp_for_each_revision")]


class Game(BaseGame):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="games", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "code", "context"], name="one_game_for_each_context")]
        indexes = [models.Index(fields=["user", "revision"], name="games_by_revision")]


class Result(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="results", db_index=False)
    attempt = models.CharField(max_length=32)
    code = models.CharField(max_length=2000)
    context = models.CharField(max_length=60)
    kind = models.CharField(max_length=30)
    preset = models.CharField(max_length=30, blank=True)
    entries = models.JSONField()
    clock = models.PositiveBigIntegerField()
    assisted = models.BooleanField()
    started_on = models.DateField()
    finished_on = models.DateField()
    finished_at = models.PositiveBigIntegerField()
    revision = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "attempt"], name="one_result_for_each_attempt")]
        indexes = [
            models.Index(fields=["user", "revision"], name="results_by_revision"),
            models.Index(fields=["user", "code"], name="results_by_code"),
        ]

    def __str__(self) -> str:
        return self.attempt


class SolveLog(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="logs", db_index=False)
    attempt = models.CharField(max_length=32)
    # JSON, as text, like a game's record.
    document = models.TextField()
    revision = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "attempt"], name="one_log_for_each_attempt")]
        indexes = [models.Index(fields=["user", "revision"], name="logs_by_revision")]

    def __str__(self) -> str:
        return self.attempt


class TrainingRecord(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="training", db_index=False)
    record_id = models.CharField(max_length=32)
    # JSON, as text, like a game's record.
    document = models.TextField()
    revision = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "record_id"], name="one_training_record_for_each_id")]
        indexes = [models.Index(fields=["user", "revision"], name="training_by_revision")]

    def __str__(self) -> str:
        return self.record_id
