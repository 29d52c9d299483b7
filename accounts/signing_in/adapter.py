"""Where the site departs from allauth's defaults."""

from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ImproperlyConfigured, PermissionDenied, ValidationError
from django.http import HttpRequest
from django.urls import reverse

from accounts.models import User
from accounts.signing_in.addresses import confirmed_address
from accounts.signing_in.mail import MailAdapter
from accounts.signing_in.passwords import PasswordAdapter

# It is also the answer when the account takes no more passwords, and must be true then too.
SIGN_IN_FAILED = (
    "Those details are not correct, or the account has had five wrong passwords in the last five minutes. "
    "If you have not confirmed your email address, sign in with your username."
)


class AccountAdapter(PasswordAdapter, MailAdapter):
    error_messages = MailAdapter.error_messages | {
        "duplicate_email": "Your account has this address already.",
        "email_password_mismatch": SIGN_IN_FAILED,
        "incorrect_password": "That password is not correct.",
        "too_many_login_attempts": "Too many failed tries. Please wait five minutes, then try again.",
        "username_password_mismatch": SIGN_IN_FAILED,
    }

    def get_client_ip(self, request: HttpRequest) -> str:
        """For the site's own rate limits too. A short or garbled X-Forwarded-For counts against the peer."""
        try:
            return str(super().get_client_ip(request))
        except (ImproperlyConfigured, PermissionDenied):
            return str(request.META["REMOTE_ADDR"])

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return not settings.SIGN_UP_CLOSED

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        # The session may be the short one in which a passkey's challenge waited.
        request.session.set_expiry(None)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def clean_username(self, username: str, shallow: bool = False) -> str:
        """Sign-up has to say that a username is taken, so an address must not be one."""
        if "@" in username:
            raise ValidationError("A username cannot contain @. Please choose one that is not an email address.")
        return str(super().clean_username(username, shallow))

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """The link alone is not enough, or whoever got it through a typing mistake could take the account."""
        if request.user.pk != email_address.user_id:
            messages.error(request, "The address is not confirmed yet. Sign in, then open the link again.")
            return False
        before = confirmed_address(email_address.user)
        if not super().confirm_email(request, email_address):
            return False
        self.tell(before, "account/email/email_changed", {"new_email": email_address.email})
        return True

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        """A code by email is no stand-in for the password: on a computer left signed in, the mail may be open too."""
        methods = super().get_reauthentication_methods(user)
        return [method for method in methods if method["id"] != "reauthenticate_by_code"]
