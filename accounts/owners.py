"""Whose request this is."""

import re

from django.conf import settings
from django.http import HttpRequest

from accounts.models import User
from play.guards.refusals import Refusal

OWNER_KEY = re.compile("[0-9a-f]{32}")


def member_named(request: HttpRequest, owner: str) -> User:
    """A request says whose it is, because the session may have become someone else's since its page loaded."""
    user = request.user
    if isinstance(user, User) and user.owner_key.hex == owner:
        return user
    # Django would delete an ended session's cookie, and a late refusal would then delete a newer sign-in's.
    request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
    if OWNER_KEY.fullmatch(owner) and not User.objects.filter(owner_key=owner).exists():
        raise Refusal("This account no longer exists.", status=410)
    if user.is_authenticated:
        raise Refusal("Someone else is signed in on this browser. Please sign in again.", status=409)
    raise Refusal("Your sign-in has expired. Please sign in again.", status=401)
