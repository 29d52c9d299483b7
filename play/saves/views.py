from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from play.guards.rate_limits import rate_limit
from play.guards.untrusted import read_document
from play.saves.results import LARGEST_RESULT, Finish, check_finish
from play.saves.saving import is_repeat
from play.saves.set_tallies import count_in_set
from puzzles.feedback.tallies import count_finish, faster_than


@require_POST
@rate_limit(per_minute=600)
def finish(request: HttpRequest) -> HttpResponse:
    """`?set=` names the set from whose page the finish was made."""
    result = read_document(request, Finish, LARGEST_RESULT)
    puzzle = check_finish(result)
    # A browser leaves out the repeats that it knows of. Only the account knows what another device has solved.
    if request.user.pk and is_repeat(request.user.pk, result):
        return render(request, "play/comparison.html", {"percent": None})
    count_finish(puzzle, result.attempt, result.seconds, result.assisted)
    if key := request.GET.get("set"):
        count_in_set(key, puzzle, result)
    percent = None if result.assisted else faster_than(puzzle, result.seconds)
    return render(request, "play/comparison.html", {"percent": percent})
