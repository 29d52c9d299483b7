"""Pages about the site itself, and those that the operator adds."""

from functools import cache

from django.conf import settings
from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.boards.caching import same_for_everyone


@require_safe
@same_for_everyone
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "about.html")


@require_safe
@same_for_everyone
def privacy(request: HttpRequest) -> HttpResponse:
    prints_mail = settings.SENDS_MAIL and settings.EMAIL_BACKEND.endswith(".console.EmailBackend")
    files_mail = settings.SENDS_MAIL and settings.EMAIL_BACKEND.endswith(".filebased.EmailBackend")
    return render(request, "privacy.html", {"prints_mail": prints_mail, "files_mail": files_mail})


@require_safe
@same_for_everyone
def own_page(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in own_pages():
        raise Http404
    return render(request, f"pages/{slug}.html")


@cache
def own_pages() -> list[str]:
    """The slugs of the operator's pages. A name that an address could not hold is left out."""
    files = settings.BRANDING_DIR.glob("templates/pages/*.html") if settings.BRANDING_DIR else []
    return sorted(file.stem for file in files if slug_re.match(file.stem))


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    path = reverse("sitemap")
    sitemap = settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
    return render(request, "robots.txt", {"sitemap": sitemap}, content_type="text/plain; charset=utf-8")
