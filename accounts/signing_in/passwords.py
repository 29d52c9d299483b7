"""Checking a password, with one count of wrong ones for each account, whichever form they are typed into."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context, ratelimit
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts.models import User
from accounts.signing_in.addresses import confirmed_address, members_who_confirmed

FOR_ACCOUNT = "login_failed"
AS_TYPED = "login_failed_as_typed"


class PasswordAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """Only the count for what was typed is ever told, since it runs alike with and without an account.

        To tell of the account's own count would show that a username and an address belong together.
        """
        login, password = credentials["username"], credentials["password"]
        if not ratelimit.consume(request, action=AS_TYPED, key=login.lower(), dry_run=True):
            raise self.validation_error("too_many_login_attempts")
        user = _member_signing_in(login)
        try:
            # An unknown login gets an account with no password, which takes as long to refuse.
            if self.reauthenticate(user or User(username=login.lower()), password):
                return user
        except ValidationError:
            make_password(password)  # As slow as checking it.
        ratelimit.consume(request, action=AS_TYPED, key=login.lower())
        return None

    def reauthenticate(self, user: User, password: str) -> bool:
        """Raises ValidationError when the account has had too many wrong passwords."""
        # Counted first and taken back if right, so that guesses sent at once cannot slip past the limit.
        self.pre_authenticate(context.request, account=_count_key(user))
        if not user.check_password(password):
            return False
        self._rollback_login_failed_rl_usage()
        return True

    def _get_login_attempts_cache_key(self, request: HttpRequest, account: str = "", **credentials: Any) -> str:
        """After a reset allauth also asks by each address, unconfirmed ones too, and that must clear nobody's count."""
        return account


def forget_wrong_passwords(user: User) -> None:
    ratelimit.clear(context.request, action=FOR_ACCOUNT, key=_count_key(user))
    ratelimit.clear(context.request, action=AS_TYPED, key=user.username.lower())
    if address := confirmed_address(user):
        ratelimit.clear(context.request, action=AS_TYPED, key=address.email.lower())


def _count_key(user: User) -> str:
    return f"member:{user.pk}" if user.pk else f"nobody:{user.username}"


def _member_signing_in(login: str) -> User | None:
    """The admin can make usernames that differ only in case, so the exact one comes first."""
    named = sorted(User.objects.filter(username__iexact=login), key=lambda user: user.username != login)
    return next(iter([*named, *members_who_confirmed(login)]), None)
