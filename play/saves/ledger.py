"""Numbers a player's changes, and stamps them so that a device can tell when a backup has been restored.

A restored database gives out the same numbers again. It cannot repeat their stamps, which the writers draw at random.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated
from uuid import uuid4

from django.db import transaction
from django.utils import timezone
from pydantic import Field

from play.models import Ledger
from play.models.saves import BaseLedger
from play.saves.documents import BrowserDocument, Count
from puzzles.feedback.activity import count_active_member


class Seen(BrowserDocument):
    """The account's latest revision, as a device last heard of it."""

    revision: Count
    stamp: Annotated[str, Field(pattern=r"^([0-9a-f]{32})?$")]


def read_ledger(user_id: int) -> Ledger:
    return Ledger.objects.filter(user_id=user_id).first() or Ledger(user_id=user_id)


def was_restored(ledger: BaseLedger, since: int, seen: Seen | None) -> bool:
    """Whether the device has heard of a revision that is not in this ledger."""
    if max(since, seen.revision if seen else 0) > ledger.revision:
        return True
    if seen is None:
        return False
    if seen.revision == ledger.revision:
        return seen.stamp != ledger.stamp
    earlier = ledger.stamps.filter(first_revision__lte=seen.revision)
    return seen.stamp != (earlier.order_by("-first_revision").values_list("value", flat=True).first() or "")


def stamp_revisions(ledger: BaseLedger, first: int, stamp: str | None, restored: bool) -> None:
    """The caller saves the ledger."""
    # After a restore, the device's own stamp may be on revisions that are gone.
    stamp = stamp if stamp and not restored else uuid4().hex
    if stamp != ledger.stamp:
        ledger.stamp = stamp
        ledger.stamps.create(first_revision=first, value=stamp)


@contextmanager
def open_ledger(user_id: int, since: int, seen: Seen | None, stamp: str | None) -> Iterator[tuple[Ledger, bool]]:
    """One member's writers take turns, so revisions become visible in order and no device can skip one.

    Gives the ledger, and whether it was restored behind the device's back.
    """
    with transaction.atomic():
        ledger, _ = Ledger.objects.select_for_update().get_or_create(user_id=user_id)
        before, restored = ledger.revision, was_restored(ledger, since, seen)
        yield ledger, restored
        if ledger.revision == before:
            return
        stamp_revisions(ledger, before + 1, stamp, restored)
        if ledger.active_on != (today := timezone.now().date()):
            ledger.active_on = today
            count_active_member(today)
        ledger.save()
