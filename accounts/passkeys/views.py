"""Signing in with a passkey, and a member's list of them.

allauth's other `mfa` pages are for second factors, so the site has no route to them.
"""

from typing import cast

from allauth.mfa.webauthn.internal import auth as webauthn
from allauth.mfa.webauthn.views import LoginWebAuthnView
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.owners import member_named
from accounts.passkeys.adapter import NOT_ACCEPTED
from accounts.passkeys.changes import MOST_PASSKEYS, add_passkey, passkeys_of, remove_passkeys
from accounts.passkeys.forms import LONGEST_NAME, NOT_ADDED, NewPasskeyForm, ProofForm, SignInForm
from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal

GUEST_SESSION_SECONDS = 10 * 60
PERMITTED_CHALLENGE = "passkeys.permitted_challenge"


class SignInView(LoginWebAuthnView):  # type: ignore[misc]
    form_class = SignInForm
    http_method_names = ["post"]

    def form_invalid(self, form: SignInForm) -> HttpResponse:
        messages.error(self.request, NOT_ACCEPTED)
        onward = self.request.POST.get("next", "")[:1000]
        return redirect(reverse("account_login", query={"next": onward} if onward else None))


@require_POST
@rate_limit(per_minute=600)
def challenge(request: HttpRequest) -> HttpResponse:
    """What a passkey signs: anyone's for a guest who is signing in, and only their own for a member."""
    member = request.user if isinstance(request.user, User) else None
    if not member:
        # The challenge waits in a session, which would otherwise stay for a year. Signing in lengthens it again.
        request.session.set_expiry(GUEST_SESSION_SECONDS)
    return JsonResponse(webauthn.begin_authentication(member))


@require_safe
@login_required
def passkeys(request: HttpRequest) -> HttpResponse:
    context = {"passkeys": passkeys_of(cast(User, request.user)), "longest_name": LONGEST_NAME}
    return render(request, "accounts/passkeys/list.html", context)


@require_POST
@sensitive_post_parameters()
def begin_adding(request: HttpRequest) -> HttpResponse:
    """The proof comes first, or a wrong password would leave the device with a passkey that opens nothing."""
    member = _proven_member(request)
    if passkeys_of(member).count() >= MOST_PASSKEYS:
        raise Refusal(f"An account holds at most {MOST_PASSKEYS} passkeys. Please remove one first.")
    options = webauthn.begin_registration(member, passwordless=True)
    request.session[PERMITTED_CHALLENGE] = webauthn.get_state()["challenge"]
    return JsonResponse(options)


@require_POST
@sensitive_post_parameters()
def add(request: HttpRequest) -> HttpResponse:
    member = member_named(request, request.POST.get("owner", ""))
    # allauth keeps every challenge in one place, and `challenge` hands one out with no proof.
    permitted = request.session.pop(PERMITTED_CHALLENGE, None)
    if not permitted or permitted != (webauthn.get_state() or {}).get("challenge"):
        raise Refusal(NOT_ADDED)
    form = NewPasskeyForm(request.POST, user=member)
    if not form.is_valid():
        raise Refusal(NOT_ADDED)
    add_passkey(member, form.cleaned_data["name"], form.cleaned_data["credential"])
    messages.success(request, "Your passkey was added.")
    return HttpResponse(status=204)


@require_POST
@sensitive_post_parameters()
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    member = _proven_member(request)
    if not remove_passkeys(member, passkeys_of(member).filter(pk=pk)):
        raise Refusal("That passkey has been removed already. Please reload the page.", status=404)
    messages.success(request, "Your passkey was removed. You can delete it from your device too.")
    return HttpResponse(status=204)


def _proven_member(request: HttpRequest) -> User:
    member = member_named(request, request.POST.get("owner", ""))
    form = ProofForm(request.POST, member)
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    return member
