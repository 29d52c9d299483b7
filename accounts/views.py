from allauth.account.forms import ReauthenticateForm
from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.owners import member_named
from play.guards.refusals import Refusal


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    """`?next=` is where a sign-in was leading, before the offer to link came between."""
    onward = request.GET.get("next")
    is_safe = url_has_allowed_host_and_scheme(onward, request.get_host(), request.is_secure())
    return render(request, "accounts/account.html", {"onward": onward if is_safe else None})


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
