from celery import shared_task

from play.models import Room


@shared_task
def erase_old_rooms() -> None:
    # One at a time, so that no save waits behind a long transaction.
    for room in list(Room.objects.expired().only("pk")):
        room.delete()
