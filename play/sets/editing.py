"""Changes to a set. Each is made to the stored set under a lock, and names puzzles by their codes and not by their
places, so that a stale tab undoes nothing and a request that is sent twice does its work once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.guards.refusals import Refusal
from play.models import PuzzleSet
from play.models.sets import MOST_PUZZLES, Item, new_key

MOST_SETS = 100
FULL = f"This set is full: a set holds up to {MOST_PUZZLES} puzzles."


def own_sets(owner_id: int) -> QuerySet[PuzzleSet]:
    return PuzzleSet.objects.filter(owner_id=owner_id).order_by("-changed_at", "-pk")


def own_set(owner_id: int, key: str, *, lock: bool = False) -> PuzzleSet:
    sets = own_sets(owner_id).filter(key=key)
    if found := (sets.select_for_update() if lock else sets).first():
        return found
    raise Refusal("You have no such set. It may have been deleted, or be someone else’s.", status=404)


@transaction.atomic
def create_set(owner_id: int, ticket: str, **fields: Any) -> PuzzleSet:
    """The key comes from the form's ticket, so the same form sent again finds the set that it made."""
    # A member's requests take turns, or two at once could pass the limit.
    get_user_model().objects.select_for_update().get(pk=owner_id)
    key = salted_hmac(__name__, ascii((owner_id, ticket or new_key(), fields)), algorithm="sha256").hexdigest()[:20]
    if made := own_sets(owner_id).filter(key=key).first():
        return made
    if own_sets(owner_id).count() >= MOST_SETS:
        raise Refusal(f"You have {MOST_SETS} sets, which is the limit. Delete one to make room for another.")
    return PuzzleSet.objects.create(key=key, owner_id=owner_id, **fields)


@contextmanager
def editing(owner_id: int, key: str) -> Iterator[PuzzleSet]:
    """Saves the set on the way out. It stops being featured if it now holds anything that no curator has seen."""
    with transaction.atomic():
        puzzle_set = own_set(owner_id, key, lock=True)
        before = contents(puzzle_set)
        yield puzzle_set
        puzzle_set.featured &= bool(puzzle_set.items) and contents(puzzle_set) <= before
        puzzle_set.changed_at = timezone.now()
        puzzle_set.save()


def contents(puzzle_set: PuzzleSet) -> set[str]:
    """Every text and puzzle that it shows, each with its place, in no order."""
    texts = {f"{name}: {getattr(puzzle_set, name)}" for name in ("title", "byline", "description")}
    return texts | {f"{item['code']}: {item['title']}" for item in puzzle_set.items}


def add(puzzle_set: PuzzleSet, item: Item) -> bool:
    """False if the set already has the puzzle."""
    if item["code"] in puzzle_set.codes:
        return False
    if len(puzzle_set.items) >= MOST_PUZZLES:
        raise Refusal(FULL)
    puzzle_set.items.append(item)
    return True


def index_of(puzzle_set: PuzzleSet, code: str) -> int:
    if code not in puzzle_set.codes:
        raise Refusal("That puzzle is no longer in this set. Reload the page to see the set as it is.", status=404)
    return puzzle_set.codes.index(code)


def move_to(puzzle_set: PuzzleSet, code: str, index: int) -> None:
    puzzle_set.items.insert(index, puzzle_set.items.pop(index_of(puzzle_set, code)))


def move_past(puzzle_set: PuzzleSet, code: str, neighbour: str, *, up: bool) -> bool:
    """False if another request has already put it past that neighbour, or has removed either."""
    if not {code, neighbour} <= set(puzzle_set.codes):
        return False
    here, there = index_of(puzzle_set, code), index_of(puzzle_set, neighbour)
    if is_needed := there < here if up else there > here:
        move_to(puzzle_set, code, there)
    return is_needed
