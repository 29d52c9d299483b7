"""Sending the account's emails, and telling the player truly whether each one went."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.core import context, ratelimit
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest

from accounts.models import User
from accounts.signing_in.addresses import confirmed_address
from play.guards.rate_limits import client_address

NO_MAIL = "This site does not send email, so it cannot confirm an address or reset a lost password."
MAIL_IS_DOWN = "The email could not be sent just now. Please ask for it again later."

logger = logging.getLogger(__name__)


class NotSent(Exception):
    """Its text is for the player."""


class MailAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        if not settings.SENDS_MAIL:
            logger.warning("An email was not sent, because EMAIL_URL is not set or no setting names the site")
            raise NotSent(NO_MAIL)
        if settings.PUBLIC_URL:
            links = [name for name in details if name.endswith("_url")]
            details = details | {name: settings.PUBLIC_URL + urlsplit(details[name]).path for name in links}
        try:
            super().send_mail(template_prefix, email, details)
        # Besides the server: an address that cannot be encoded, and a mail folder that cannot be written to.
        except (OSError, ValueError, ImproperlyConfigured) as error:
            logger.exception("Could not send mail")
            raise NotSent(MAIL_IS_DOWN) from error

    def send_confirmation_mail(self, request: HttpRequest, confirmation: EmailConfirmationHMAC, signup: bool) -> None:
        """Neither limit is for the address alone, or a stranger could use it up, and learn that its owner had."""
        address = confirmation.email_address
        for_account = {"action": "confirm_email_for_account", "key": f"{address.user_id} {address.email}"}
        for_network = {"action": "confirm_email_for_network", "key": f"{client_address(request)} {address.email}"}
        if not ratelimit.consume(request, **for_network, dry_run=True):
            messages.error(request, f"Too many links have been sent to {address.email}. Please ask again in an hour.")
            return
        if not ratelimit.consume(request, **for_account):
            messages.error(
                request, f"A link was sent to {address.email} less than a minute ago. Please wait, then ask again."
            )
            return
        try:
            super().send_confirmation_mail(request, confirmation, signup)
        except NotSent as error:
            ratelimit.clear(request, **for_account)
            messages.error(request, str(error))
        else:
            ratelimit.consume(request, **for_network)
            messages.info(request, f"We have sent a link to {address.email}. Open it to confirm the address.")

    def send_notification_mail(
        self, template_prefix: str, user: User, context: dict[str, Any] | None = None, email: str | None = None
    ) -> None:
        """allauth names an address only for a change of address, which `confirm_email` tells of by itself."""
        if not email:
            self.tell(confirmed_address(user), template_prefix, context or {})

    def tell(self, confirmed: EmailAddress | None, template_prefix: str, details: dict[str, Any]) -> None:
        if not confirmed:
            return
        try:
            self.send_mail(template_prefix, confirmed.email, {"user": confirmed.user, **details})
        except NotSent:
            messages.error(context.request, f"We could not send an email to tell {confirmed.email} about this.")
