from io import BytesIO
from random import Random, SystemRandom
from typing import Any

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.guards.rate_limits import rate_limit
from play.printing.forms import BookletForm
from play.printing.layout import page_counts


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    return _form_page(request, BookletForm(request.GET))


@require_safe
def preview(request: HttpRequest) -> HttpResponse:
    form = BookletForm(request.GET)
    return render(request, "print/choose.html#preview", _sample(form)) if form.is_valid() else HttpResponse(status=204)


@require_safe
@never_cache
@rate_limit(per_minute=40)
def download(request: HttpRequest) -> HttpResponseBase:
    form = BookletForm(request.GET)
    if not form.is_valid():
        return _form_page(request, form)
    booklet = form.deal(form.cleaned_data["count"], SystemRandom())
    if (stock := len(booklet.puzzles)) < form.cleaned_data["count"]:
        form.add_error("count", f"This level has {f'only {stock}' if stock else 'none'} just now.")
        return _form_page(request, form)

    # fpdf2 brings NumPy and Pillow with it, which a process that never prints can do without.
    from play.printing.pages import write_pdf

    rules = render_to_string(f"kinds/{booklet.kind.slug}/booklet.txt").strip()
    site = settings.PUBLIC_URL or request.build_absolute_uri("/").removesuffix("/")
    pdf = write_pdf(booklet, rules, site)
    name = f"{slugify(settings.SITE_NAME) or 'puzzles'}-{booklet.kind.slug}-{booklet.preset.slug}.pdf"
    return FileResponse(BytesIO(pdf), as_attachment=True, filename=name)


def _form_page(request: HttpRequest, form: BookletForm) -> HttpResponse:
    if not form.is_valid():
        return render(request, "print/choose.html", {"form": form}, status=400)
    return render(request, "print/choose.html", {"form": form, **_sample(form)})


def _sample(form: BookletForm) -> dict[str, Any]:
    """A first page. Its fixed seed keeps the puzzles still while the other choices change."""
    count, per_page = form.cleaned_data["count"], form.cleaned_data["per_page"]
    booklet = form.deal(min(count, per_page), Random(0))
    pictures = [booklet.kind.picture(puzzle) for puzzle in booklet.puzzles]
    return {"booklet": booklet, "pictures": pictures, "pages": page_counts(count, per_page)}
