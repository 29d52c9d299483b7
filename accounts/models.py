import uuid

from django.contrib.auth import hashers
from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    # Names this member's saves in a browser. Unlike a row id, it is never given to anyone else.
    owner_key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    # Django ties sessions to the password's hash, so a better hash of the same password would sign every device out.
    # This is what they were tied to before, until the password really changes.
    session_hash = models.CharField(max_length=64, blank=True, default="", editable=False)

    def get_session_auth_hash(self) -> str:
        return self.session_hash or super().get_session_auth_hash()

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password)
        self.session_hash = ""

    def set_unusable_password(self) -> None:
        self.set_password(None)

    def check_password(self, raw_password: str) -> bool:
        return hashers.check_password(raw_password, self.password, self._rehash)

    def _rehash(self, raw_password: str) -> None:
        password, session_hash = hashers.make_password(raw_password), self.get_session_auth_hash()
        # Unless the password was changed, or rehashed by another sign-in, while this one was being checked.
        if User.objects.filter(pk=self.pk, password=self.password).update(password=password, session_hash=session_hash):
            self.password, self.session_hash = password, session_hash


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
