"""Lets any site frame what is under /embed/, and nothing else.

It goes by the address and not by the view, since a refusal may come before any view and must still show in the frame.
"""

from collections.abc import Callable

from csp.constants import HEADER
from csp.utils import build_policy
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

Handler = Callable[[HttpRequest], HttpResponse]


def allow_framing_of_embeds(get_response: Handler) -> Handler:
    """Stands outside all that reads or sets a cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith("/embed/"):
            return get_response(request)
        # A frame in a page of the same site is sent them all.
        request.COOKIES = {}
        response = get_response(request)
        if response.status_code >= 400 and response.get("Content-Type", "").startswith("text/html"):
            _replace_error_page(response)
        del response["X-Frame-Options"]
        response[HEADER] = build_policy(replace={"frame-ancestors": None})
        return response

    return middleware


def _replace_error_page(response: HttpResponse) -> None:
    """The site's own error pages have a masthead, whose script shows the visitor's account."""
    context = {"status": response.status_code, "cause": getattr(response, "cause", "")}
    response.content = render_to_string("sharing/refusal.html", context)
    del response["Content-Encoding"]
    response["Content-Length"] = len(response.content)
