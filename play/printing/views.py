from io import BytesIO
from random import SystemRandom
from typing import Any

from django.core.exceptions import ValidationError
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import reswap

from play.guards.rate_limits import rate_limit
from play.printing.booklet import Booklet
from play.printing.forms import BookletForm, form_for
from play.printing.layout import cramped_side, page_counts
from play.printing.solutions import solve_all
from play.sharing.addresses import site_address
from puzzles.kinds.terms import TooHard


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    form = form_for(request.GET)
    # After a download without solutions, the page's address names that booklet.
    booklet = _booklet(form) if "mark" in request.GET else None
    return _form_page(request, form, _download_links(form, booklet) if booklet else {})


@require_safe
def preview(request: HttpRequest) -> HttpResponse:
    form = form_for(request.GET)
    response = render(request, "print/preview.html", {"form": form, "is_update": True, **_sample(form)})
    return response if form.can_be_previewed() else reswap(response, "none")


@require_safe
@never_cache
@rate_limit(per_minute=40)
def deal(request: HttpRequest) -> HttpResponse:
    """Settles a booklet's puzzles, and gives links to them and to their solutions."""
    form = form_for(request.GET)
    if not (booklet := _booklet(form)):
        return _form_page(request, form)
    return render(request, "print/choose.html#dealt", _download_links(form, booklet))


@require_safe
@never_cache
@rate_limit(per_minute=40)
def download(request: HttpRequest) -> HttpResponseBase:
    form = form_for(request.GET)
    if not (booklet := _booklet(form)):
        return _form_page(request, form)
    try:
        solutions = solve_all(booklet.problems) if booklet.has_solutions else []
    except TooHard:
        form.add_error(None, "These puzzles take too long to solve all at once. You can print them without solutions.")
        return _form_page(request, form)

    # fpdf2 brings NumPy and Pillow with it, which a process that never prints can do without.
    from play.printing.pages import write_pdf

    pdf = write_pdf(booklet, solutions, site=site_address(request))
    return FileResponse(BytesIO(pdf), as_attachment=True, filename=form.file_name(booklet))


def _booklet(form: BookletForm) -> Booklet | None:
    """None if the form has an error to show."""
    try:
        return form.booklet(SystemRandom()) if form.is_valid() else None
    except ValidationError as error:
        form.add_error(None, error)
        return None


def _form_page(request: HttpRequest, form: BookletForm, links: dict[str, Any] | None = None) -> HttpResponse:
    context = {"form": form, **_sample(form), **(links or {})}
    return render(request, "print/choose.html", context, status=200 if form.is_valid() else 400)


def _download_links(form: BookletForm, booklet: Booklet) -> dict[str, Any]:
    address = form.address_of(booklet)
    puzzles, solutions = (urlencode(address | {"solutions": value}) for value in ("0", "only"))
    return {"dealt": booklet, "puzzles_query": puzzles, "solutions_query": solutions}


def _sample(form: BookletForm) -> dict[str, Any]:
    if not form.can_be_previewed():
        return {}
    booklet, count = form.sample()
    first_page = booklet.problems[: booklet.per_page]
    pages = page_counts(booklet, count)
    return {"booklet": booklet, "first_page": first_page, "pages": pages, "cramped_side": cramped_side(booklet)}
