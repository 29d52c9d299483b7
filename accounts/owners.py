from django.http import HttpRequest

from accounts.models import User
from play.refusals import Refusal


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Refusal("Your sign-in has expired. Please sign in again.", status=401)
    return request.user


def member_named(request: HttpRequest, owner: str) -> User:
    """A request says whose it is, because the session may have become someone else's since its page loaded."""
    user = signed_in(request)
    if user.owner_key.hex != owner:
        raise Refusal("Someone else is signed in on this browser. Please sign in again.", status=409)
    return user
