from typing import Any

from django.db.models import Max, Q
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern
from django.utils.text import slugify

from puzzles.admin.base import DeskAdmin, download
from puzzles.banks.stock import take_stock
from puzzles.models import Bank, Job


class BankAdmin(DeskAdmin):
    fields = ["target", "holds_for_review"]
    change_form_template = "admin/desk/bank.html"

    def has_change_permission(self, request: HttpRequest, obj: Bank | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.is_fixed)

    def get_urls(self) -> list[URLPattern]:
        return [self.route("<int:pk>/export/", self.export, "export", needs="view"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        self.require(request, "view")
        groups: dict[str, list[dict[str, Any]]] = {}
        fills, audits = _latest(Q(task=Job.Task.FILL)), _latest(Q(task=Job.Task.AUDIT, status=Job.Status.DONE))
        for stock in take_stock():
            bank = stock.bank
            audit = max(filter(None, [audits.get(bank.pk), audits.get(None)]), key=lambda job: job.pk, default=None)
            groups.setdefault(bank.family, []).append({"stock": stock, "fill": fills.get(bank.pk), "audit": audit})
        return self.page(request, "banks.html", "Banks", groups=groups.items())

    def export(self, request: HttpRequest, pk: int) -> StreamingHttpResponse:
        bank = get_object_or_404(Bank, pk=pk)
        return download(bank.puzzles.all(), slugify(str(bank).replace("×", "x")))


def _latest(which: Q) -> dict[int | None, Job]:
    """By bank."""
    last = Job.objects.filter(which).values("bank").annotate(last=Max("pk")).values("last")
    return {job.bank_id: job for job in Job.objects.filter(pk__in=last)}
