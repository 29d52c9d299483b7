"""Adding and removing a member's passkeys, and telling the confirmed address."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.mfa.models import Authenticator
from allauth.mfa.webauthn.internal.auth import WebAuthn
from django.db.models import QuerySet

from accounts.models import User

MOST_PASSKEYS = 20


def passkeys_of(member: User) -> QuerySet[Any]:
    passkeys: QuerySet[Any] = Authenticator.objects.filter(user=member).order_by("pk")
    return passkeys


def add_passkey(member: User, name: str, credential: dict[str, Any]) -> None:
    WebAuthn.add(member, name, credential)
    get_adapter().send_notification_mail("account/email/passkey_added", member, {"name": name})


def remove_passkeys(member: User, passkeys: QuerySet[Any]) -> bool:
    """False if there were none."""
    names = [str(passkey) for passkey in passkeys]
    if names:
        passkeys.delete()
        get_adapter().send_notification_mail("account/email/passkeys_removed", member, {"names": names})
    return bool(names)
