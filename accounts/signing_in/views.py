from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.views import EmailView, SignupView
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from accounts.models import User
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


@require_safe
@login_required
def set_password(request: HttpRequest) -> HttpResponse:
    """An administrator can take a member's password away. allauth's page would let anyone at their browser set one."""
    if isinstance(request.user, User) and request.user.has_usable_password():
        return redirect("account_change_password")
    messages.info(request, "Your account has no password. To get one, reset it, or ask whoever runs this site.")
    return redirect("account_reset_password")
