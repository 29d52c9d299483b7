"""The server's half of the save protocol. docs/accounts.md describes it."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction
from django.db.models import Value
from django.db.models.functions import Length

from play.models import Game, Ledger, Result
from play.records import LARGEST_RECORD, Count, Record
from play.results import Attempt, BrowserDocument, Finish

MOST_CHANGES = 500
_RESULT_FIELDS = [name for name in Finish.model_fields if name != "format"]

# Every move runs these two, and the ORM would take longer to write them than the database takes to run them.
ADVANCE_LEDGER = """
    UPDATE play_ledger SET revision = revision + 1 WHERE user_id = %(user_id)s AND revision = %(revision)s
"""
SWAP_GAME = """
    UPDATE play_game SET record = %(record)s, revision = %(revision)s, save_id = %(save_id)s
    WHERE user_id = %(user_id)s AND code = %(code)s AND context = %(context)s AND revision = %(base)s
"""


class Save(BrowserDocument):
    id: Attempt
    base: Count
    """The revision of the game that the device last saw, or 0."""
    record: Record


def _changes_a_row(statement: str, values: dict[str, Any]) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return bool(cursor.rowcount)


@contextmanager
def open_ledger(user_id: int, likely_at: int) -> Iterator[Ledger]:
    """One member's writers take turns, so revisions become visible in order and no device can skip one."""
    with transaction.atomic():
        # A device that plays alone knows the revision and adds one, so a single statement both locks and writes.
        if _changes_a_row(ADVANCE_LEDGER, {"user_id": user_id, "revision": likely_at}):
            ledger, written = Ledger(user_id=user_id, revision=likely_at), likely_at + 1
        else:
            ledger, _ = Ledger.objects.select_for_update().get_or_create(user_id=user_id)
            written = ledger.revision
        yield ledger
        if ledger.revision != written:
            ledger.save(update_fields=["revision"])


def latest_revision(user_id: int) -> int:
    return next(iter(Ledger.objects.filter(user_id=user_id).values_list("revision", flat=True)), 0)


def save_game(ledger: Ledger, save: Save) -> dict[str, Any]:
    """Compare and swap. Answers with the game's revision, and with the account's record unless the save was taken."""
    key = {"user_id": ledger.user_id, "code": save.record.code, "context": save.record.context}
    fields = {"record": save.record.as_json(), "revision": ledger.revision + 1, "save_id": save.id}
    if not _changes_a_row(SWAP_GAME, key | fields | {"base": save.base}):
        if game := Game.objects.filter(**key).first():
            # A repeat finds its own id.
            return {"revision": game.revision} if game.save_id == save.id else game_json(game)
        Game.objects.create(**key, **fields)
    return {"revision": ledger.next_revision()}


def keep_result(ledger: Ledger, finish: Finish) -> None:
    """An attempt's first result stands. Only help that another device knew of can change it."""
    kept = Result.objects.filter(user_id=ledger.user_id, attempt=finish.attempt).first()
    if kept is None:
        fields = finish.model_dump(include=set(_RESULT_FIELDS))
        Result.objects.create(user_id=ledger.user_id, revision=ledger.next_revision(), **fields)
    elif finish.assisted and not kept.assisted:
        kept.assisted, kept.revision = True, ledger.next_revision()
        kept.save(update_fields=["assisted", "revision"])


def game_json(game: Game) -> dict[str, Any]:
    return {"revision": game.revision, "record": json.loads(game.record)}


def changes_between(user_id: int, since: int, latest: int, answered: Collection[int]) -> dict[str, Any]:
    """A page of what changed, without the games whose revisions the reply already gives."""
    # A device that plays alone has missed nothing, which needs no query.
    if all(revision in answered for revision in range(since + 1, latest + 1)):
        return {"games": [], "results": [], "until": latest, "more": False}
    until = _end_of_page(user_id, since, latest)
    page = {"user_id": user_id, "revision__gt": since, "revision__lte": until}
    return {
        "games": [game_json(game) for game in Game.objects.filter(**page).exclude(revision__in=answered)],
        "results": [_result_json(row) for row in Result.objects.filter(**page).values(*_RESULT_FIELDS)],
        "until": until,
        "more": until < latest,
    }


def _end_of_page(user_id: int, since: int, latest: int) -> int:
    waiting = {"user_id": user_id, "revision__gt": since, "revision__lte": latest}
    games = Game.objects.filter(**waiting).order_by("revision").values_list("revision", Length("record"))
    results = Result.objects.filter(**waiting).order_by("revision").values_list("revision", Value(0))
    room = LARGEST_RECORD
    for count, (revision, size) in enumerate(sorted([*games[:MOST_CHANGES], *results[:MOST_CHANGES]]), start=1):
        room -= size
        if count == MOST_CHANGES or room < 0:
            return int(revision)
    return latest


def _result_json(row: dict[str, Any]) -> dict[str, Any]:
    return Finish.model_construct(format=1, **row).model_dump(by_alias=True)
