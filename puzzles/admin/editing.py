"""Stores a puzzle that a curator typed, by itself or in place of another."""

from django.contrib import messages
from django.contrib.admin.models import ADDITION, LogEntry
from django.db import transaction
from django.http import HttpRequest

from puzzles.admin.forms import PuzzleForm
from puzzles.admin.statuses import change_status
from puzzles.banks import schedule
from puzzles.banks.catalogue import store
from puzzles.models import Daily, Outcome, StoredPuzzle


def replacement_of(old: StoredPuzzle | None) -> StoredPuzzle | None:
    """What an earlier edit put in its place, unless it has been restored since."""
    return StoredPuzzle.objects.filter(replaces=old).last() if old and not old.can_retire else None


def what_saving_does(old: StoredPuzzle | None) -> str:
    if later := replacement_of(old):
        return f"This puzzle has been edited already, and puzzle {later.pk} took its place. Edit that one instead."
    if old is None:
        return "The puzzle is published at once, unless its bank holds new puzzles for review."
    sentences = [
        "Saving makes a new puzzle and retires this one, so nobody’s game changes under them."
        if old.can_retire
        else "Saving makes a new puzzle, and this one stays retired."
    ]
    daily = Daily.objects.filter(puzzle=old).first()
    if daily and not schedule.has_begun(daily.day):
        sentences.append(f"The new one is published, and takes over as the daily for {daily.day:%-d %B}.")
    else:
        sentences.append("The new one is published at once, unless its bank holds new puzzles for review.")
        if daily:
            sentences.append(f"This one stays the daily for {daily.day:%-d %B}, because that day has begun.")
    return " ".join(sentences)


@transaction.atomic
def save_puzzle(request: HttpRequest, form: PuzzleForm, old: StoredPuzzle | None) -> StoredPuzzle | None:
    """The new puzzle. None if it was refused, and then the form says why."""
    if (later := replacement_of(old)) and form.admission.stored != later:
        form.add_error(None, "Nothing was saved.")
        return None
    daily = schedule.upcoming_daily(old) if old else None
    # A day takes only a published puzzle, and the curator who typed this one has seen it.
    status = {"status": StoredPuzzle.Status.PUBLISHED} if daily else {}
    source = StoredPuzzle.Source.ENTERED
    admission = store(form.admission, source, replaces=old, status_changed_by=request.user, **status)
    new = admission.stored
    if admission.outcome == Outcome.DUPLICATE and old and new and new.replaces_id == old.pk:
        messages.info(request, f"This edit was already saved, as puzzle {new.pk}.")
        return new
    if admission.outcome != Outcome.NEW or new is None:
        form.add_error("text", f"{admission}. {form.notes}".strip())
        return None
    history = f"Replaces puzzle {old.pk}" if old else "Added"
    LogEntry.objects.log_actions(request.user.pk, [new], ADDITION, history)  # type: ignore[arg-type]
    messages.success(request, f"Proved, and saved as {admission.detail}. {form.notes}".strip())
    if daily:
        _hand_over(request, daily, new)
    if old and old.can_retire:
        change_status(request, StoredPuzzle.objects.filter(pk=old.pk), "retire")
    return new


def _hand_over(request: HttpRequest, daily: Daily, new: StoredPuzzle) -> None:
    try:
        schedule.swap(daily.series, daily.day, new, request.user)
    except schedule.CannotSwap as refusal:
        messages.warning(request, str(refusal))
    else:
        messages.success(request, f"{new} is now the {schedule.SERIES[daily.series].name} for {daily.day:%-d %B}.")
