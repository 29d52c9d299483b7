"""allauth's forms, in the player's words and by the site's rules."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.account.fields import PasswordField
from allauth.account.models import EmailAddress
from allauth.core.exceptions import ImmediateHttpResponse
from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.shortcuts import redirect

from accounts.models import User
from accounts.passkeys.changes import passkeys_of, remove_passkeys
from accounts.signing_in.addresses import confirmed_address, members_who_confirmed
from accounts.signing_in.mail import NO_MAIL, NotSent
from accounts.signing_in.passwords import forget_wrong_passwords


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Username or email"
        self.fields["login"].widget.attrs |= {"autocomplete": "username", "autocapitalize": "none"}


class SignUpForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs["autocapitalize"] = "none"
        self.fields["email"].help_text = (
            "Without a confirmed address, a lost password cannot be reset." if settings.SENDS_MAIL else NO_MAIL
        )
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."


class ChangeAddressForm(allauth.AddEmailForm):  # type: ignore[misc]
    """It asks for the password every time. allauth's own check would let the next person in for five minutes."""

    password = PasswordField(label="Your password", autocomplete="current-password")

    def clean_password(self) -> str:
        return _checked(self.user, self.cleaned_data["password"])

    def save(self, request: HttpRequest) -> EmailAddress:
        address = super().save(request)
        details = {"new_email": address.email}
        get_adapter().tell(confirmed_address(self.user), "account/email/email_change_requested", details)
        return address


def _in_sentence_case(form: forms.BaseForm) -> None:
    """allauth writes "New Password"."""
    for field in form.fields.values():
        field.label = str(field.label).capitalize()


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _in_sentence_case(self)

    def clean_oldpassword(self) -> str:
        return _checked(self.user, self.cleaned_data["oldpassword"])


class AskForResetForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        self.users = [user for user in members_who_confirmed(email) if user.is_active]
        return email

    def save(self, request: HttpRequest, **kwargs: Any) -> str:
        """Every address is sent an email, with a link or without, so a failure says nothing about accounts."""
        try:
            return str(super().save(request, **kwargs))
        except NotSent as error:
            if settings.SENDS_MAIL:  # Otherwise the page says why by itself.
                messages.error(request, str(error))
            raise ImmediateHttpResponse(redirect("account_reset_password")) from error


class ResetPasswordForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    remove_passkeys = forms.BooleanField(
        label="Remove all my passkeys too",
        help_text="Leave this ticked if someone else may have used your account, since they could have added one.",
        initial=True,
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _in_sentence_case(self)
        if not (self.user and passkeys_of(self.user).exists()):
            del self.fields["remove_passkeys"]

    def save(self) -> None:
        super().save()
        if self.cleaned_data.get("remove_passkeys"):
            remove_passkeys(self.user, passkeys_of(self.user))
        forget_wrong_passwords(self.user)


def _checked(user: User, password: str) -> str:
    if not get_adapter().reauthenticate(user, password):
        raise get_adapter().validation_error("incorrect_password")
    return password
