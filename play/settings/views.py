from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.boards.caching import same_for_everyone


@require_safe
@same_for_everyone
def page(request: HttpRequest) -> HttpResponse:
    """The browser holds the settings, for a guest and a member alike."""
    return render(request, "settings/settings.html")
