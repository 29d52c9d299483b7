from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.views import EmailView, SignupView
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.signing_in.forms import SignUpForm


class AddressView(EmailView):  # type: ignore[misc]
    """allauth's page, whose own buttons would remove a confirmed address with no password, and can fail in silence."""

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "action_add" in request.POST:
            response: HttpResponse = super().post(request, *args, **kwargs)
            return response
        address = EmailAddress.objects.get_new(request.user)
        if not address or address.email != request.POST.get("email"):
            messages.error(request, "That address is not waiting to be confirmed, so nothing was done.")
        elif "action_send" in request.POST:
            address.send_confirmation(request)
        elif "action_remove" in request.POST and EmailAddress.objects.get_verified(request.user):
            address.remove()
            messages.success(request, f"The change to {address.email} is cancelled.")
        return redirect("account_email")


class SignUpView(SignupView):  # type: ignore[misc]
    def form_valid(self, form: SignUpForm) -> HttpResponse:
        """Hashing the password takes long enough for someone else to take the name, which a second check then finds."""
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.full_clean()
            if form.is_valid():
                raise
            response = self.form_invalid(form)
        return response
