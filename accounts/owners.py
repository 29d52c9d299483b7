"""Whose request this is.

Every move of every member comes through here, so one plain query stands in for `request.user`'s two, and brings the
settings too. It leaves an ended session's cookie alone, since a late refusal could delete its successor.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import User
from accounts.syncing.preferences import settings_json
from play.guards.refusals import Refusal

OWNER_KEY = re.compile("[0-9a-f]{32}")
SESSION = re.compile("[0-9a-z]{32}")
EXPIRED = "Your sign-in has expired. Please sign in again."
GONE = "This account no longer exists."

SESSION_AND_OWNER = """
    SELECT session_data, member.id, member.password, chosen."values", chosen.updated_at, chosen.chosen_at
    FROM django_session
    LEFT JOIN accounts_user member ON member.owner_key = %s AND member.is_active
    LEFT JOIN accounts_preferences chosen ON chosen.user_id = member.id
    WHERE session_key = %s AND expire_date > %s
"""


@dataclass(frozen=True)
class Member:
    id: int
    settings: dict[str, Any] | None


def member_named(request: HttpRequest, owner: str) -> Member:
    """A request says whose it is, because the session may have become someone else's since its page loaded."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    row = _session_and_owner(key, owner) if SESSION.fullmatch(key) else None
    if (row is None or row[1] is None) and _is_gone(owner):
        raise Refusal(GONE, status=410)
    if row is None:
        raise Refusal(EXPIRED, status=401)
    signed, member_id, password, values, updated_at, chosen_at = row
    session = request.session.decode(signed)
    if session.get(SESSION_KEY) != str(member_id):
        if request.user.is_authenticated:
            raise Refusal("Someone else is signed in on this browser. Please sign in again.", status=409)
        raise Refusal(EXPIRED, status=401)
    # A new password ends the sessions that the old one began.
    if not constant_time_compare(session.get(HASH_SESSION_KEY, ""), User(password=password).get_session_auth_hash()):
        raise Refusal(EXPIRED, status=401)
    return Member(member_id, values and settings_json(json.loads(values), updated_at, json.loads(chosen_at)))


def _is_gone(owner: str) -> bool:
    return bool(OWNER_KEY.fullmatch(owner)) and not User.objects.filter(owner_key=owner).exists()


def _session_and_owner(key: str, owner: str) -> tuple[Any, ...] | None:
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(SESSION_AND_OWNER, [owner if OWNER_KEY.fullmatch(owner) else None, key, now])
        row: tuple[Any, ...] | None = cursor.fetchone()
    return row
