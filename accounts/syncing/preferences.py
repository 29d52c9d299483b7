from typing import Any

from accounts.models import Preferences
from accounts.syncing.progress_file import MOST_SETTINGS, Settings
from play.guards.refusals import Refusal


def merge_settings(user_id: int, sent: Settings) -> None:
    """Keeps every choice of both; of two for one setting, the later."""
    stored, _ = Preferences.objects.get_or_create(user_id=user_id)
    times = {name: stored.chosen_at.get(name, stored.updated_at) for name in stored.values}
    for name, value in sent.values.items():
        if (time := sent.chosen_at.get(name, sent.updated_at)) > times.get(name, -1):
            stored.values[name], times[name] = value, time
    if len(stored.values) > MOST_SETTINGS:
        raise Refusal(f"An account holds at most {MOST_SETTINGS} settings.")
    stored.updated_at = max(stored.updated_at, sent.updated_at)
    stored.chosen_at = {name: time for name, time in times.items() if time != stored.updated_at}
    stored.save()


def settings_of(user_id: int) -> dict[str, Any] | None:
    if not (stored := Preferences.objects.filter(user_id=user_id).first()):
        return None
    times = {"chosenAt": stored.chosen_at} if stored.chosen_at else {}
    return {"format": 1, "values": stored.values, "updatedAt": stored.updated_at, **times}
