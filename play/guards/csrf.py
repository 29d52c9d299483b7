from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from play.guards.rate_limits import charged_to_member


@charged_to_member
@require_safe
@never_cache
@ensure_csrf_cookie
def set_cookie(request: HttpRequest) -> HttpResponse:
    """Playing pages set no cookie, so a script asks here before its first POST."""
    return HttpResponse(status=204)
