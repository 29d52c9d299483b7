import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        """A mail server that is down must not turn a sign-up, which has already made the account, into an error."""
        if not settings.SENDS_MAIL:
            logger.warning("An email was not sent, because EMAIL_URL is not set")
            messages.error(context.request, "This site does not send email, so it cannot reset a lost password.")
            return
        try:
            super().send_mail(template_prefix, email, details)
        except OSError:
            logger.exception("Could not send mail")
            messages.error(context.request, "The email could not be sent just now. Please ask for it again later.")
