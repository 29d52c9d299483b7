from typing import Any

from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.models import Authenticator
from django.conf import settings

from accounts.models import User

NOT_ACCEPTED = "That passkey was not accepted. It may have been removed. Please try again, or use your password."


class PasskeyAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {"incorrect_code": NOT_ACCEPTED}

    def is_mfa_enabled(self, user: User, types: Any = None) -> bool:
        """A passkey is another way in, never a second step: a member who loses it still has the password."""
        return False

    def generate_authenticator_name(self, user: User, type: str) -> str:
        taken = {str(passkey) for passkey in Authenticator.objects.filter(user=user)}
        return next(name for number in range(1, len(taken) + 2) if (name := f"Passkey {number}") not in taken)

    def get_public_key_credential_rp_entity(self) -> dict[str, str]:
        return {**super().get_public_key_credential_rp_entity(), "name": settings.SITE_NAME}

    def get_public_key_credential_user_entity(self, user: User) -> dict[str, Any]:
        """allauth would list it under the email address, which may be unconfirmed, and may change."""
        return {**super().get_public_key_credential_user_entity(user), "name": user.username}
