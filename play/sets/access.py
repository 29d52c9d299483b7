"""Who may use a view of the sets."""

from functools import wraps
from typing import Any, cast

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from play.guards.rate_limits import View
from play.guards.refusals import Refusal
from play.sets.finding import require_sets


def for_members(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        require_sets()
        if request.user.is_authenticated:
            return view(request, *args, **kwargs)
        # A form stays on its page, with all that was typed.
        if "HX-Request" in request.headers:
            raise Refusal("Your sign-in has expired. Sign in again in another tab, and then try once more.", status=401)
        return redirect_to_login(request.path)

    return cast(View, never_cache(guarded))


def member_id(request: HttpRequest) -> int:
    """Within a view that is `for_members`."""
    return cast(int, request.user.pk)


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """htmx would follow a plain redirect, and put the whole page where its form was."""
    return HttpResponseClientRedirect(address) if "HX-Request" in request.headers else redirect(address)
