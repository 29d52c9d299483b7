from allauth.account.forms import ReauthenticateForm
from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.owners import member_named
from play.guards.refusals import Refusal


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html")


@require_http_methods(["GET", "POST"])
def sign_out(request: HttpRequest) -> HttpResponse:
    """Also for a member whose sign-in has expired, since their browser still holds their games."""
    if request.method == "GET":
        return render(request, "accounts/sign_out.html")
    auth.logout(request)
    return redirect("home")


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    user = member_named(request, request.POST.get("owner", ""))
    # allauth's form counts wrong passwords against the sign-in limit.
    form = ReauthenticateForm(request.POST, user=user)
    if not form.is_valid():
        raise Refusal(f"Nothing was deleted. {form.errors['password'][0]}")
    auth.logout(request)
    user.delete()
    return HttpResponse(status=204)
