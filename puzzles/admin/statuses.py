"""Publishes, retires and restores puzzles for a curator, and says what follows from that."""

from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from puzzles.banks import curating, schedule
from puzzles.banks.stock import take_stock
from puzzles.models import Bank, Daily, StoredPuzzle
from puzzles.models.puzzle import failed_its_audit
from puzzles.wording import counted

Status = StoredPuzzle.Status

# The change, its word in a puzzle's history, and what is said of one puzzle and of many.
CHANGES = {
    "publish": (curating.publish, "Published", "Published {count} puzzle.", "Published {count} puzzles."),
    "retire": (curating.retire, "Retired", "Retired {count} puzzle.", "Retired {count} puzzles."),
    "restore": (
        curating.restore,
        "Restored",
        "Restored {count} puzzle. It is published.",
        "Restored {count} puzzles. They are published.",
    ),
}
# The first of these that fits a puzzle is why a change passed it over.
REASONS = [
    (
        Q(bank__purpose=Bank.Purpose.ORIGINALS),
        "{count} puzzle was left unchanged, because the originals are fixed for good.",
        "{count} puzzles were left unchanged, because the originals are fixed for good.",
    ),
    (
        failed_its_audit(),
        "{count} puzzle was left out of play, because it failed its audit.",
        "{count} puzzles were left out of play, because they failed their audit.",
    ),
    (Q(status=Status.PUBLISHED), "{count} puzzle was already published.", "{count} puzzles were already published."),
    (
        Q(status=Status.RETIRED),
        "{count} puzzle was left retired. “Restore”, on its page, brings it back.",
        "{count} puzzles were left retired. “Restore”, under Puzzles, brings them back.",
    ),
    (
        Q(status=Status.REVIEW),
        "{count} puzzle was left awaiting review. “Publish” puts it in play.",
        "{count} puzzles were left awaiting review. “Publish” puts them in play.",
    ),
]
MOST_DAYS_NAMED = 5


@transaction.atomic
def change_status(request: HttpRequest, puzzles: QuerySet[StoredPuzzle], change: str) -> None:
    apply, done, one, many = CHANGES[change]
    # The list's filters may be on status, so all this is read before the change.
    chosen_ids = set(puzzles.values_list("pk", flat=True))
    dailies = list(Daily.objects.filter(puzzle__in=puzzles.values("pk")).order_by("day"))
    bank_ids = set(puzzles.values_list("bank", flat=True))
    changed = apply(puzzles, request.user)
    changed_ids = {stored.pk for stored in changed}
    if changed:
        LogEntry.objects.log_actions(request.user.pk, changed, CHANGE, done)  # type: ignore[arg-type]
        messages.success(request, counted(len(changed), one, many))
    _tell_why_unchanged(request, chosen_ids - changed_ids)
    if changed and change == "retire":
        _tell_of_dailies(request, [daily for daily in dailies if daily.puzzle_id in changed_ids])
        if any(stock.shortfall for stock in take_stock(Bank.objects.filter(pk__in=bank_ids))):
            messages.info(request, "The workers will generate new puzzles for a bank that is now below its target.")


def _tell_why_unchanged(request: HttpRequest, ids: set[int]) -> None:
    for which, one, many in REASONS:
        if ids and (found := ids & set(StoredPuzzle.objects.filter(which).values_list("pk", flat=True))):
            messages.warning(request, counted(len(found), one, many))
            ids -= found


def _tell_of_dailies(request: HttpRequest, dailies: list[Daily]) -> None:
    begun = [daily for daily in dailies if schedule.has_begun(daily.day)]
    _tell_of_days(
        request,
        begun,
        "Puzzle {number} is still the {series} for {day}. That day has begun, so everyone still gets it.",
        "{count} of them are still the dailies of days that have begun, so everyone still gets them.",
    )
    _tell_of_days(
        request,
        [daily for daily in dailies if daily not in begun],
        "Puzzle {number} is no longer the {series} for {day}. The workers will give that day another.",
        "{count} of them were dailies of days to come. The workers will give those days others.",
    )


def _tell_of_days(request: HttpRequest, dailies: list[Daily], each: str, in_sum: str) -> None:
    if len(dailies) > MOST_DAYS_NAMED:
        messages.warning(request, in_sum.format(count=len(dailies)))
        return
    for daily in dailies:
        series = schedule.SERIES[daily.series].name
        messages.warning(request, each.format(number=daily.puzzle_id, series=series, day=f"{daily.day:%-d %B}"))
