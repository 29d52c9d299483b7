"""How a view says no to a script: a 4xx whose plain text the page can show."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse


class Refusal(Exception):
    def __init__(self, cause: str, status: int = 400) -> None:
        super().__init__(cause)
        self.status = status


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refusal):
            return None
        return HttpResponse(str(exception), status=exception.status, content_type="text/plain; charset=utf-8")
