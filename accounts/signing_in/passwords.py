"""Checking a password, with one count of wrong ones for each account, whichever form they are typed into."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context, ratelimit
from django.contrib.auth.hashers import get_hasher, get_hashers, identify_hasher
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
        # An unknown login gets an account with no password, which is counted and refused in the same way.
        account = user or User(username=login.lower())
        try:
            if self.reauthenticate(account, password):
                return user
            hashed_with = _algorithm_of(account)
        except ValidationError:
            hashed_with = None
        _even_out_the_delay(login, password, hashed_with)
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


def _algorithm_of(user: User) -> str | None:
    try:
        return identify_hasher(user.password).algorithm
    except ValueError:
        return get_hasher().algorithm  # Django runs this one when there is no hash to check.


def _even_out_the_delay(login: str, password: str, hashed_with: str | None) -> None:
    """An old hash is slow to check, which would show that an address has an account. Usernames are no secret."""
    for hasher in get_hashers() if "@" in login else [get_hasher()]:
        if hasher.algorithm != hashed_with:
            hasher.encode(password, hasher.salt())


def _count_key(user: User) -> str:
    return f"member:{user.pk}" if user.pk else f"nobody:{user.username}"


def _member_signing_in(login: str) -> User | None:
    """The admin can make usernames that differ only in case, so the exact one comes first."""
    named = sorted(User.objects.filter(username__iexact=login), key=lambda user: user.username != login)
    return next(iter([*named, *members_who_confirmed(login)]), None)
