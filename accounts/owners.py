from django.http import HttpRequest

from accounts.models import User
from play.refusals import Refusal


def member_named(request: HttpRequest, owner: str) -> User:
    """A request says whose it is, because the session may have become someone else's since its page loaded."""
    user = request.user
    if not isinstance(user, User):
        raise Refusal("Your sign-in has expired. Please sign in again.", status=401)
    if user.owner_key.hex != owner:
        raise Refusal("Someone else is signed in on this browser. Please sign in again.", status=409)
    return user
