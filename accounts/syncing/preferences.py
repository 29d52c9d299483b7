from typing import Any

from accounts.models import Preferences
from accounts.syncing.progress_file import MOST_SETTINGS, Settings
from play.guards.refusals import Refusal


def merge_settings(user_id: int, sent: Settings) -> dict[str, Any]:
    """Keeps every choice of both; of two for one setting, the later."""
    kept, _ = Preferences.objects.get_or_create(user_id=user_id)
    times = {name: kept.chosen_at.get(name, kept.updated_at) for name in kept.values}
    for name, value in sent.values.items():
        if (time := sent.chosen_at.get(name, sent.updated_at)) > times.get(name, -1):
            kept.values[name], times[name] = value, time
    if len(kept.values) > MOST_SETTINGS:
        raise Refusal(f"An account holds at most {MOST_SETTINGS} settings.")
    kept.updated_at = max(kept.updated_at, sent.updated_at)
    kept.chosen_at = {name: time for name, time in times.items() if time != kept.updated_at}
    kept.save()
    return settings_json(kept.values, kept.updated_at, kept.chosen_at)


def settings_json(values: dict[str, Any], updated_at: int, chosen_at: dict[str, int]) -> dict[str, Any]:
    return {"format": 1, "values": values, "updatedAt": updated_at, **({"chosenAt": chosen_at} if chosen_at else {})}
