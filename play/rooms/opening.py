"""A room's beginning, and the ways in which it ends."""

from typing import Any

from django.db import IntegrityError, transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from play.guards.refusals import Refusal
from play.models import PuzzleSet, Room
from play.models.rooms import RoomPuzzle
from play.sets.rows import rows_of

MOST_ROOMS = 30
UNTITLED = "Puzzles"


def open_room(host: Any, source: PuzzleSet) -> Room:
    if not source.items:
        raise Refusal("This set has no puzzles yet. Add some, and then open a room.")
    if Room.objects.filter(host=host).count() >= MOST_ROOMS:
        raise Refusal(f"You can have up to {MOST_ROOMS} rooms. Delete one that you have finished with.")
    fields = {"host": host, "source": source if source.pk else None, "title": source.title, "puzzles": _frozen(source)}
    try:
        with transaction.atomic():
            return Room.objects.create(**fields)
    except IntegrityError:
        raise Refusal("The room could not be opened. Please try again.", status=409) from None


def _frozen(source: PuzzleSet) -> list[RoomPuzzle]:
    return [RoomPuzzle(code=row.code, title=row.title, label=row.level) for row in rows_of(source)]


def why_withdrawn(room: Room) -> str:
    """Nothing of such a room is shown to its people any more. Empty for any other."""
    if not room.host.is_active:
        return "This room has closed, because its host’s account is no longer active."
    if room.source and room.source.taken_down:
        return "This room has closed, because its set was taken down."
    return ""


def why_closed(room: Room) -> str:
    if room.closed_at is None:
        return ""
    if room.closed_with_set:
        return "This room has closed, because the host deleted its set."
    return "The host has closed this room."


@receiver(pre_delete, sender=PuzzleSet)
def close_with_set(instance: PuzzleSet, **_: object) -> None:
    """Another host's lesson goes on, since its room has a copy. Words that were taken down go from the copies too."""
    rooms = Room.objects.filter(source=instance)
    if instance.taken_down:
        for room in rooms:
            rooms.filter(pk=room.pk).update(title=UNTITLED, puzzles=[each | {"title": ""} for each in room.puzzles])
    rooms.filter(host_id=instance.owner_id, closed_at=None).update(closed_at=timezone.now(), closed_with_set=True)
