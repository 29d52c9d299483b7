"""The review's page, its turning points and their reasons. None of them stores anything, or reads an account."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from play.boards.caching import same_for_everyone
from play.boards.explain import explanation_of, part_holding
from play.guards.budget import within_budget
from play.guards.rate_limits import rate_limit
from play.guards.refusals import Refusal
from play.guards.untrusted import parse_aim, proved, read_document, read_entries
from play.review.report import page_context, summary
from play.review.solves import read_solve, review_within_budget
from play.saves.documents import BrowserDocument
from play.saves.logs import Log
from play.saves.records import LARGEST_RECORD
from puzzles.banks.catalogue import is_in_a_bank
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, TooHard


class ReviewRequest(BrowserDocument):
    log: Log
    assisted: bool = False


@require_safe
@same_for_everyone
def page(request: HttpRequest) -> HttpResponse:
    """One page serves every solve, so that it can be cached for offline use. Its script fetches the board."""
    return render(request, "review/review.html")


@require_POST
@never_cache
@rate_limit(per_minute=600)
def points(request: HttpRequest) -> HttpResponse:
    asked = read_document(request, ReviewRequest, LARGEST_RECORD)
    solve = read_solve(asked.log, asked.assisted)
    is_banked = is_in_a_bank(solve.puzzle)
    review = review_within_budget(solve, is_banked)
    context = page_context(solve, review, asked.log.attempt, is_banked)
    return JsonResponse(
        {
            "html": render_to_string("review/points.html", context),
            "teaser": render_to_string("review/teaser.txt", context).strip(),
            "summary": summary(solve, review),
        }
    )


@require_safe
@rate_limit(per_minute=2400)
def why(request: HttpRequest, code: str, frame: int) -> HttpResponse:
    """The part that holds this frame: of the reason for or against `aim`, or without one of the simplest step."""
    puzzle, solution = proved(code)
    kind, entries = kind_of(puzzle), read_entries(request, puzzle)
    if kind.is_solved(puzzle, entries) or kind.mistakes(puzzle, solution, entries):
        raise Refusal("This board is solved or holds a mistake, so it has no reason to show.")
    aim = parse_aim(request.GET.get("aim", ""), puzzle)
    explanation = _argument(code, entries, *aim) if aim else explanation_of(code, entries)
    if explanation is None:
        raise Refusal("Our techniques have no reason for this.", status=404)
    return render(request, "review/why.html", part_holding(frame, puzzle, entries, explanation))


@lru_cache(maxsize=32)
def _argument(code: str, entries: Entries, slot: int, value: int) -> Explanation | None:
    puzzle, solution = proved(code)
    kind = kind_of(puzzle)
    if any(entries[kind.answer_slots(puzzle) :]) or value <= entries[slot]:
        raise Refusal("An aim must be an answer that this board lacks, and the board must have no notes.")
    try:
        return within_budget(kind.explain_entry, puzzle, solution, entries, slot, value)
    except TooHard:
        raise Refusal("This reason takes more searching than this site allows for one.", status=422) from None
