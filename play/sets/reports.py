from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from play.models import PuzzleSet
from play.sets.finding import find_set
from play.sets.forms import ReportForm


@require_POST
@rate_limit(per_minute=40)
def report(request: HttpRequest, key: str) -> HttpResponse:
    found = find_set(key)
    if not found.pk:
        raise Refusal("This set is the site’s own. To report one of its puzzles, use “Report a problem” on its board.")
    text = ReportForm(request.POST).checked()["text"]
    with transaction.atomic():
        # Under the set's lock, so that a report sent twice is filed once.
        if locked := PuzzleSet.objects.select_for_update().filter(pk=found.pk).first():
            locked.reports.get_or_create(text=text, closed_at=None)
    return render(request, "sets/set.html#thanks")
