import re
from collections.abc import Callable

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import TO_FIELD_VAR
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

ROW = re.compile("[0-9]{1,18}")


def check_admin_forms(get_response: Handler) -> Handler:
    """Django's admin uses these two fields unchecked, and answers junk in them with a 500."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/admin/"):
            for form in (request.GET, request.POST):
                if form.get(TO_FIELD_VAR) == "" or not all(map(ROW.fullmatch, form.getlist(ACTION_CHECKBOX_NAME))):
                    raise BadRequest
        return get_response(request)

    return middleware
