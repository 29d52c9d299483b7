"""Keeps who did what on the desk when a curator's account is deleted, by whatever way.

The records pass to a placeholder account, as Django's documentation suggests for `SET()`. It holds only the name, and
cannot sign in. The admin's own history has no other way to outlive its author.
"""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.db.models import Model

from puzzles.models import Daily, Job, Report, StoredPuzzle

# No username may hold a space, so nobody can sign up as a placeholder.
SUFFIX = " (deleted)"
SIGNED_BY: dict[type[Model], str] = {
    LogEntry: "user",
    StoredPuzzle: "status_changed_by",
    Daily: "chosen_by",
    Job: "created_by",
    Report: "closed_by",
}


def is_placeholder(user: Any) -> bool:
    return bool(user.username.endswith(SUFFIX))


def placeholder_name(user: Any) -> str:
    room = user._meta.get_field("username").max_length - len(SUFFIX)
    return f"{user.username[:room]}{SUFFIX}"


def leaves_records(user: Any) -> bool:
    """Deleting the placeholder itself erases the name for good."""
    signed = (model._default_manager.filter(**{field: user}) for model, field in SIGNED_BY.items())
    return not is_placeholder(user) and any(rows.exists() for rows in signed)


def keep_records(instance: Any, **_: Any) -> None:
    if not leaves_records(instance):
        return
    placeholder, _created = type(instance).objects.get_or_create(
        username=placeholder_name(instance), defaults={"is_active": False, "password": make_password(None)}
    )
    for model, field in SIGNED_BY.items():
        model._default_manager.filter(**{field: instance}).update(**{field: placeholder})
