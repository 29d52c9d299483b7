import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    # Names this member's saves in a browser. Unlike a row id, it is never given to anyone else.
    owner_key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)


class Preferences(models.Model):
    """The settings that a member chose."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    values = models.JSONField(default=dict)
    # By the clock of the browser that chose them, in milliseconds.
    updated_at = models.PositiveBigIntegerField(default=0)
    # For each setting that was chosen at another time than `updated_at`.
    chosen_at = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Settings of member {self.user_id}"
