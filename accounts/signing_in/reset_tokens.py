from django.contrib.auth.tokens import PasswordResetTokenGenerator

from accounts.models import User
from accounts.signing_in.addresses import confirmed_address


class ResetTokens(PasswordResetTokenGenerator):
    """A reset link works only while the address that it went to is the account's confirmed one."""

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        address = confirmed_address(user)
        # With the row's id, going back to an earlier address does not revive its links.
        confirmed = f"{address.pk}:{address.email}" if address else ""
        return f"{super()._make_hash_value(user, timestamp)}|confirmed:{confirmed}"
