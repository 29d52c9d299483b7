from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString
from django_htmx.http import HttpResponseClientRefresh

from puzzles.banks.exporting import export_lines
from puzzles.models import StoredPuzzle

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class DeskAdmin(ModelAdmin):
    """Nothing on the desk is deleted, and only a page made for it adds anything."""

    show_facets = admin.ShowFacets.NEVER
    list_per_page = 40

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def require(self, request: HttpRequest, verb: str) -> None:
        if not request.user.has_perm(f"{self.opts.app_label}.{verb}_{self.opts.model_name}"):
            raise PermissionDenied

    def shown(self, request: HttpRequest, object_id: str) -> Any:
        self.require(request, "view")
        if (found := self.get_object(request, object_id)) is None:
            raise Http404
        return found

    def route(self, pattern: str, view: Callable[..., HttpResponseBase], name: str, needs: str) -> URLPattern:
        def guarded(request: HttpRequest, **arguments: Any) -> Any:
            self.require(request, needs)
            return view(request, **arguments)

        for_staff = self.admin_site.admin_view(guarded)

        def whole_page_signs_in(request: HttpRequest, **arguments: Any) -> Any:
            # htmx would follow the redirect, and put the sign-in page where its fragment belongs.
            if "HX-Request" in request.headers and not self.admin_site.has_permission(request):
                return HttpResponseClientRefresh()
            return for_staff(request, **arguments)

        return path(pattern, whole_page_signs_in, name=f"{self.opts.app_label}_{self.opts.model_name}_{name}")

    def button(self, name: str, view: Callable[..., HttpResponseBase], needs: str) -> URLPattern:
        """A button on a row's page. Signing in again leads back to its address, but without the press."""

        def pressed(request: HttpRequest, pk: int) -> HttpResponseBase:
            if request.method == "POST":
                return view(request, pk)
            messages.warning(request, "Nothing was done. If you had to sign in again, press the button once more.")
            return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", pk)

        return self.route(f"<int:pk>/{name}/", pressed, name, needs)

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        context = self.admin_site.each_context(request) | {"opts": self.opts, "title": title} | context
        return TemplateResponse(request, f"admin/desk/{template}", context)


def badge(value: str, label: str) -> SafeString:
    return format_html('<span class="badge {}">{}</span>', value, label)


def thumbnail(code: str, label: str) -> SafeString:
    return render_to_string("admin/desk/thumbnail.html", {"code": code, "label": label})


def download(puzzles: QuerySet[StoredPuzzle], name: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.txt") or ""}
    return StreamingHttpResponse(export_lines(puzzles), content_type="text/plain; charset=utf-8", headers=headers)
