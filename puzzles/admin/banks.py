from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import Max, Q, QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern
from django.utils.text import slugify

from puzzles.admin.base import DeskAdmin, download
from puzzles.admin.job_control import tell_of_rest
from puzzles.banks.exporting import ALL, IN_PLAY, with_status
from puzzles.banks.stock import stock_of, take_stock
from puzzles.models import Bank, Job, StoredPuzzle
from puzzles.wording import counted


class BankAdmin(DeskAdmin):
    fields = ["target", "holds_for_review"]
    change_form_template = "admin/desk/bank.html"

    def has_change_permission(self, request: HttpRequest, obj: Bank | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.is_fixed)

    def get_fields(self, request: HttpRequest, obj: Bank | None = None) -> Any:
        return ["purpose"] if obj and obj.is_fixed else self.fields

    def get_urls(self) -> list[URLPattern]:
        return [self.route("<int:pk>/export/", self.export, "export", needs="view"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        self.require(request, "view")
        groups: dict[str, list[dict[str, Any]]] = {}
        fills, audits = _latest(Q(task=Job.Task.FILL)), _latest(Q(task=Job.Task.AUDIT, status=Job.Status.DONE))
        resting = {job.bank_id: job for job in _resting_top_ups()}
        for stock in take_stock():
            bank = stock.bank
            audit = max(filter(None, [audits.get(bank.pk), audits.get(None)]), key=lambda job: job.pk, default=None)
            row = {"stock": stock, "fill": fills.get(bank.pk), "audit": audit, "resting": resting.get(bank.pk)}
            groups.setdefault(bank.family, []).append(row)
        return self.page(request, "banks.html", "Banks", groups=groups.items())

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        bank = context["original"]
        context["resting"] = _resting_top_ups().filter(bank=bank).last()
        context["not_in_play"] = bank.puzzles.exclude(status=IN_PLAY).count()
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Bank, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        stock = stock_of(obj.pk)
        if "target" in form.changed_data:
            if not stock.shortfall:
                messages.info(request, "The bank is at its target, so topping up stops. No puzzle is removed.")
            elif resting := _resting_top_ups().filter(bank=obj).last():
                tell_of_rest(request, resting)
            else:
                one, many = "The workers will generate {count} puzzle.", "The workers will generate {count} puzzles."
                messages.info(request, counted(stock.shortfall, one, many))
        if "holds_for_review" in form.changed_data and not obj.holds_for_review and stock.in_review:
            one, many = "{count} puzzle still awaits review.", "{count} puzzles still await review."
            messages.info(request, counted(stock.in_review, one, many))

    def export(self, request: HttpRequest, pk: int) -> StreamingHttpResponse:
        bank = get_object_or_404(Bank, pk=pk)
        if (status := request.GET.get("status", IN_PLAY)) not in [*StoredPuzzle.Status.values, ALL]:
            raise BadRequest
        name = str(bank) if status == IN_PLAY else f"{bank} {status}"
        return download(with_status(bank.puzzles.all(), status), slugify(name.replace("×", "x")))


def _resting_top_ups() -> QuerySet[Job]:
    return Job.objects.resting().filter(task=Job.Task.FILL).order_by("ended_at")


def _latest(which: Q) -> dict[int | None, Job]:
    """By bank."""
    last = Job.objects.filter(which).values("bank").annotate(last=Max("pk")).values("last")
    return {job.bank_id: job for job in Job.objects.filter(pk__in=last)}
