from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers


def refuse(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    """A page for a browser that asked for one; for a script, plain text that fits its status line."""
    if "text/html" in request.headers.get("Accept", ""):
        response = render(request, "refusal.html", {"cause": cause, "status": status}, status=status)
    else:
        response = HttpResponse(cause, status=status, content_type="text/plain; charset=utf-8")
    add_never_cache_headers(response)
    return response
