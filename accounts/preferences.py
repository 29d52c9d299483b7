from typing import Annotated, Any, Literal

from pydantic import Field

from accounts.models import Preferences, User
from play.refusals import Refusal
from play.results import BrowserDocument, Milliseconds

MOST_SETTINGS = 40

Name = Annotated[str, Field(pattern=r"^[A-Za-z]+$", max_length=40)]


class Settings(BrowserDocument):
    format: Literal[1]
    values: Annotated[dict[Name, bool], Field(max_length=MOST_SETTINGS)]
    updated_at: Milliseconds


def merge_settings(user: User, sent: Settings) -> None:
    """Keeps every choice of both; where they differ, the later one."""
    kept, _ = Preferences.objects.get_or_create(user=user)
    kept.values = kept.values | sent.values if sent.updated_at > kept.updated_at else sent.values | kept.values
    if len(kept.values) > MOST_SETTINGS:
        raise Refusal(f"An account holds at most {MOST_SETTINGS} settings.")
    kept.updated_at = max(kept.updated_at, sent.updated_at)
    kept.save()


def settings_json(user: User) -> dict[str, Any] | None:
    kept = Preferences.objects.filter(user=user).first()
    return {"format": 1, "values": kept.values, "updatedAt": kept.updated_at} if kept else None
