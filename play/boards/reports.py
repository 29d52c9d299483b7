from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from play.guards.untrusted import read_code
from puzzles.feedback.reports import ReportForm, file_report
from puzzles.kinds.terms import Puzzle


@require_http_methods(["GET", "POST"])
def report(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = read_code(code)
    if request.method == "POST":
        return _send(request, puzzle)
    return render(request, "play/report.html", {"form": ReportForm(label_suffix=""), "code": code})


@rate_limit(per_minute=40)
def _send(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    form = ReportForm(request.POST)
    if not form.is_valid():
        raise Refusal(" ".join(f"{form[name].label} – {errors[0]}" for name, errors in form.errors.items()))
    file_report(puzzle, **form.cleaned_data)
    return render(request, "play/report.html#thanks")
