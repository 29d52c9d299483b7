from datetime import timedelta

from django.db import models
from django.utils import timezone


class WorkerHeartbeat(models.Model):
    """One row: when a worker last did anything."""

    SILENCE = timedelta(seconds=60)

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"

    @staticmethod
    def beat() -> None:
        now = WorkerHeartbeat(pk=1, at=timezone.now())
        WorkerHeartbeat.objects.bulk_create([now], update_conflicts=True, update_fields=["at"], unique_fields=["pk"])

    @classmethod
    def is_recent(cls) -> bool:
        return cls.objects.filter(at__gt=timezone.now() - cls.SILENCE).exists()
