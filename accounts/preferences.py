from typing import Any

from accounts.models import Preferences, User
from accounts.progress import MOST_SETTINGS, Settings
from play.refusals import Refusal


def merge_settings(user: User, sent: Settings) -> None:
    """Keeps every choice of both; where they differ, the later one."""
    kept, _ = Preferences.objects.get_or_create(user=user)
    kept.values = kept.values | sent.values if sent.updated_at > kept.updated_at else sent.values | kept.values
    if len(kept.values) > MOST_SETTINGS:
        raise Refusal(f"An account holds at most {MOST_SETTINGS} settings.")
    kept.updated_at = max(kept.updated_at, sent.updated_at)
    kept.save()


def settings_json(user: User) -> dict[str, Any] | None:
    for values, updated_at in Preferences.objects.filter(pk=user.pk).values_list("values", "updated_at"):
        return {"format": 1, "values": values, "updatedAt": updated_at}
    return None
