from typing import Any

from accounts.models import Preferences
from accounts.progress import MOST_SETTINGS, Settings
from play.refusals import Refusal


def merge_settings(user_id: int, sent: Settings) -> dict[str, Any]:
    """Keeps every choice of both; where they differ, the later one."""
    kept, _ = Preferences.objects.get_or_create(user_id=user_id)
    kept.values = kept.values | sent.values if sent.updated_at > kept.updated_at else sent.values | kept.values
    if len(kept.values) > MOST_SETTINGS:
        raise Refusal(f"An account holds at most {MOST_SETTINGS} settings.")
    kept.updated_at = max(kept.updated_at, sent.updated_at)
    kept.save()
    return settings_json(kept.values, kept.updated_at)


def settings_json(values: dict[str, Any], updated_at: int) -> dict[str, Any]:
    return {"format": 1, "values": values, "updatedAt": updated_at}
