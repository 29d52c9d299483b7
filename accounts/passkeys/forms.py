"""allauth checks each passkey. These forms add the site's rules, and refuse in words what it cannot parse."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.mfa.models import Authenticator
from allauth.mfa.webauthn.forms import AddWebAuthnForm, LoginWebAuthnForm
from allauth.mfa.webauthn.internal import auth as webauthn
from django import forms
from django.core.exceptions import ValidationError
from django.db import DatabaseError

from accounts.models import User
from accounts.passkeys.adapter import NOT_ACCEPTED

LONGEST_NAME = 40
LONGEST_CREDENTIAL = 16_000
NOT_ADDED = "The passkey could not be added. Please try again."


@contextmanager
def _refusing_junk(message: str) -> Iterator[None]:
    """A damaged credential fails deep in fido2's parsers, with errors of many kinds."""
    try:
        yield
    except DatabaseError:
        raise
    except Exception as error:
        raise ValidationError(message) from error


class CredentialField(forms.JSONField):
    def to_python(self, value: Any) -> Any:
        with _refusing_junk(NOT_ACCEPTED):
            if value and len(value) > LONGEST_CREDENTIAL:
                raise ValueError("The credential is too long.")
            return super().to_python(value)


class SignInForm(LoginWebAuthnForm):  # type: ignore[misc]
    credential = CredentialField()

    def clean_credential(self) -> Authenticator:
        with _refusing_junk(NOT_ACCEPTED):
            return super().clean_credential()


class ProofForm(forms.Form):
    """The password or a passkey, every time. allauth's own check would let the next person in for five minutes."""

    password = forms.CharField(required=False, strip=False)
    proof = CredentialField(required=False)

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self.user = user

    def clean(self) -> None:
        if proof := self.cleaned_data.get("proof"):
            with _refusing_junk(NOT_ACCEPTED):
                passkey = webauthn.complete_authentication(self.user, proof)
            passkey.record_usage()
        elif not self.cleaned_data.get("password"):
            raise ValidationError("Please enter your password.")
        elif not get_adapter().reauthenticate(self.user, self.cleaned_data["password"]):
            raise get_adapter().validation_error("incorrect_password")


class NewPasskeyForm(AddWebAuthnForm):  # type: ignore[misc]
    name = forms.CharField(required=False, max_length=LONGEST_NAME)
    credential = CredentialField()

    def clean(self) -> dict[str, Any]:
        with _refusing_junk(NOT_ADDED):
            cleaned: dict[str, Any] = super().clean()
            # Written afresh, so that nothing unchecked is stored.
            parsed = webauthn.parse_registration_response(cleaned["credential"])
            return cleaned | {"credential": dict(replace(parsed, client_extension_results={}))}
