from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def use_public_address(get_response: View) -> View:
    """For links in emails and QR codes. The Host header's port is the client's word, and a proxy may drop it."""
    if not settings.PUBLIC_URL:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        # What `build_absolute_uri` starts from, for allauth too.
        vars(request)["_current_scheme_host"] = settings.PUBLIC_URL
        return get_response(request)

    return middleware
