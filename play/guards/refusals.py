"""How a view says no: a 4xx with its cause in words."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

LARGEST_REQUEST = 11_000_000
"""The largest file, with room for its form."""


class Refusal(Exception):
    def __init__(self, cause: str, status: int = 400) -> None:
        super().__init__(cause)
        self.status = status


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # PostgreSQL's text cannot hold one, so any lookup that it reached would fail.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return refuse(request, "An address cannot hold a NUL character.", 400)
        length = request.META.get("CONTENT_LENGTH") or "0"
        # Django would write an upload of any size to disk while it looked for the CSRF token.
        if length.isdecimal() and float(length) > LARGEST_REQUEST:
            return refuse(request, "This is larger than the limit of 10 MB.", 413)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return refuse(request, str(exception), exception.status) if isinstance(exception, Refusal) else None


def refuse(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    """A page for a browser that asked for one; for a script, plain text that fits its status line."""
    if "text/html" in request.headers.get("Accept", ""):
        response = render(request, "refusal.html", {"cause": cause, "status": status}, status=status)
        response.cause = cause  # type: ignore[attr-defined]  # An embed shows it on a page of its own.
    else:
        response = HttpResponse(cause, status=status, content_type="text/plain; charset=utf-8")
    add_never_cache_headers(response)
    return response
