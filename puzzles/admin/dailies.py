from calendar import Calendar
from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils import timezone

from puzzles.admin.base import DeskAdmin
from puzzles.banks import schedule
from puzzles.kinds.registry import KINDS
from puzzles.models import Bank, Daily, StoredPuzzle

MOST_OFFERED = 48


class SwapForm(forms.Form):
    puzzle = forms.ModelChoiceField(StoredPuzzle.objects.all(), error_messages={"required": "Choose a puzzle."})


class DailyAdmin(DeskAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("<slug:series>/on/<day>/", self.swap, "swap", needs="change"), *super().get_urls()]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        daily = self.shown(request, object_id)
        return _calendar_of(daily.series, daily.day)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        self.require(request, "view")
        series = _series(request.GET.get("series", next(iter(KINDS))))
        today = timezone.now().date()
        month = _date(request.GET.get("month", f"{today:%Y-%m}") + "-01")
        return self.page(
            request,
            "calendar.html",
            f"{series.name}, {month:%B %Y}",
            series=series,
            all_series=[schedule.SERIES[slug] for slug in KINDS],
            days=_days(series.slug, month),
            today=today,
            month=month,
            earlier=month - timedelta(1),
            later=month + timedelta(31),
        )

    def swap(self, request: HttpRequest, series: str, day: str) -> HttpResponse:
        name, when = _series(series).name, _date(day)
        form = SwapForm(request.POST or None)
        scheduled = Daily.objects.filter(series=series, day=when).first()
        if form.is_valid():
            try:
                daily = schedule.swap(series, when, form.cleaned_data["puzzle"], request.user)
            except schedule.CannotSwap as refusal:
                form.add_error("puzzle", str(refusal))
            else:
                self.log_change(request, daily, f"Chose puzzle {daily.puzzle_id}")
                messages.success(request, f"{daily.puzzle} is the {name} for {when:%-d %B}.")
                if scheduled and scheduled.puzzle_id != daily.puzzle_id:
                    messages.info(request, f"{scheduled.puzzle} is back in its bank, and may be given another day.")
                return _calendar_of(series, when)
        return self.page(
            request,
            "swap.html",
            f"{name}, {when:%A %-d %B %Y}",
            form=form,
            begun=schedule.has_begun(when),
            daily=scheduled,
            free=schedule.candidates(series, when).count(),
            offered=schedule.candidates(series, when).select_related("bank").order_by("-pk")[:MOST_OFFERED],
            bank=Bank.objects.get(kind=series, preset=schedule.preset_for(series, when), purpose=Bank.Purpose.DAILY),
        )


def _days(series: str, month: date) -> list[dict[str, Any]]:
    dates = list(Calendar().itermonthdates(month.year, month.month))
    scheduled = Daily.objects.filter(series=series, day__in=dates).select_related("puzzle__bank", "chosen_by")
    dailies = {daily.day: daily for daily in scheduled}
    first = schedule.first_day(series)
    return [
        {
            "date": day,
            "daily": dailies.get(day),
            "begun": schedule.has_begun(day),
            "outside": day < first,
            "preset": KINDS[series].presets[schedule.preset_for(series, day)],
        }
        for day in dates
    ]


def _series(slug: str) -> schedule.Series:
    if slug not in KINDS:
        raise Http404
    return schedule.SERIES[slug]


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Http404 from None
    if not schedule.EPOCH.year <= day.year < date.max.year:
        raise Http404
    return day


def _calendar_of(series: str, day: date) -> HttpResponse:
    return redirect(reverse("admin:puzzles_daily_changelist", query={"series": series, "month": f"{day:%Y-%m}"}))
