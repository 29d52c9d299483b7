"""The server's half of the save protocol. docs/accounts.md describes it."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Any

from django.db.models import Q, Value
from django.db.models.functions import Length
from pydantic import Field

from play.models import Game, Ledger, Result, SolveLog, TrainingRecord
from play.models.saves import BaseGame, BaseLedger
from play.saves.documents import Attempt, BrowserDocument, Count, Items, Words
from play.saves.ledger import Seen
from play.saves.logs import Log
from play.saves.records import LARGEST_RECORD, Record
from play.saves.results import Finish
from play.saves.training import Training
from puzzles.banks.schedule import ROTATION

LARGEST_EXCHANGE = LARGEST_RECORD + 1000
BYTES_TO_AN_EXCHANGE = 25_000
MOST_SENT = 50
MOST_CHANGES = 500
_RESULT_FIELDS = [name for name in Finish.model_fields if name != "format"]


class Save(BrowserDocument):
    id: Attempt
    base: Count
    """The revision of the game that the device last saw, or 0."""
    record: Record


class OwnersRequest(BrowserDocument):
    owner: Words
    since: Count


class BaseExchange(OwnersRequest):
    """What every browser's exchange holds, whether a member's or a participant's."""

    seen: Seen | None = None
    stamp: Attempt | None = None
    saves: Annotated[Items[Save], Field(max_length=MOST_SENT)] = []


def exchanges_in(body: bytes) -> int:
    """What a request counts as against its sender's rate, since a long one is more work."""
    return 1 + len(body) // BYTES_TO_AN_EXCHANGE


def save_game(ledger: BaseLedger, save: Save, restored: bool, **summary: object) -> dict[str, Any]:
    """Compare and swap. Answers with the game's revision, and with the account's record unless the save was taken."""
    games, key = ledger.games, {"code": save.record.code, "context": save.record.context}
    fields = {"record": save.record.as_json(), "revision": ledger.revision + 1, "save_id": save.id, **summary}
    # After a restore, the revision that a save builds on may have been given to other moves.
    if not games.filter(**key, revision=0 if restored else save.base).update(**fields):
        if game := games.filter(**key).first():
            # A repeat finds its own id.
            return {"revision": game.revision} if game.save_id == save.id else game_json(game)
        games.create(**key, **fields)
    return {"revision": ledger.next_revision()}


def store_results(ledger: Ledger, finishes: Sequence[Finish]) -> None:
    """Two devices may each finish one attempt. The earlier finish stands, with the help that either knew of."""
    rows = Result.objects.filter(user_id=ledger.user_id, attempt__in=[finish.attempt for finish in finishes])
    stored = {row.attempt: row for row in rows}
    for finish in finishes:
        row, fields = stored.get(finish.attempt), finish.model_dump(include=set(_RESULT_FIELDS))
        if row is None:
            stored[finish.attempt] = Result(user_id=ledger.user_id, revision=ledger.next_revision(), **fields)
        elif finish.finished_at < row.finished_at and finish.code == row.code:
            for name, value in (fields | {"assisted": finish.assisted or row.assisted}).items():
                setattr(row, name, value)
            row.revision = ledger.next_revision()
            row.save()
            # The earlier finish's own log follows.
            SolveLog.objects.filter(user_id=ledger.user_id, attempt=finish.attempt).delete()
        elif finish.assisted and not row.assisted:
            row.assisted, row.revision = True, ledger.next_revision()
            row.save()
    Result.objects.bulk_create(row for row in stored.values() if row.pk is None)


def store_logs(ledger: Ledger, logs: Sequence[Log]) -> None:
    _store_once(ledger, SolveLog, "attempt", [(log.attempt, log) for log in logs])


def store_training(ledger: Ledger, records: Sequence[Training]) -> None:
    _store_once(ledger, TrainingRecord, "record_id", [(record.id, record) for record in records])


def _store_once(ledger: Ledger, model: type[Any], key: str, documents: Sequence[tuple[str, BrowserDocument]]) -> None:
    """The first document to be stored under a key stands."""
    new: dict[str, BrowserDocument] = {}
    for name, document in documents:
        new.setdefault(name, document)
    for name in model.objects.filter(user_id=ledger.user_id, **{f"{key}__in": new}).values_list(key, flat=True):
        del new[name]
    model.objects.bulk_create(
        model(user_id=ledger.user_id, document=document.as_json(), revision=ledger.next_revision(), **{key: name})
        for name, document in new.items()
    )


def is_repeat(user_id: int, finish: Finish) -> bool:
    """Whether the account holds an earlier finish of the puzzle. A Daily 4×4 is a new puzzle on each date."""
    same = Result.objects.filter(user_id=user_id, code=finish.code).exclude(attempt=finish.attempt)
    if finish.context.startswith(f"daily:{ROTATION}:"):
        same = same.filter(context=finish.context)
    at = finish.finished_at
    return same.filter(Q(finished_at__lt=at) | Q(finished_at=at, attempt__lt=finish.attempt)).exists()


def game_json(game: BaseGame) -> dict[str, Any]:
    return {"revision": game.revision, "record": json.loads(game.record)}


def changes_between(user_id: int, since: int, latest: int, answered: Collection[int]) -> dict[str, Any]:
    """A page of what changed, without the games whose revisions the reply already gives."""
    # A device that plays alone has missed nothing, which needs no query.
    if all(revision in answered for revision in range(since + 1, latest + 1)):
        return {"games": [], "results": [], "training": [], "until": latest, "more": False}
    until = end_of_page(_first_changes(user_id, since, latest)) or latest
    page = {"user_id": user_id, "revision__gt": since, "revision__lte": until}
    return {
        "games": [game_json(game) for game in Game.objects.filter(**page).exclude(revision__in=answered)],
        "results": [_result_json(row) for row in Result.objects.filter(**page).values(*_RESULT_FIELDS)],
        "training": [json.loads(row.document) for row in TrainingRecord.objects.filter(**page).order_by("revision")],
        "until": until,
        "more": until < latest,
    }


def logs_after(user_id: int, since: int) -> dict[str, Any]:
    """A page of logs. They are most of a history's bytes and are seldom wanted, so a sync does not bring them."""
    waiting = SolveLog.objects.filter(user_id=user_id, revision__gt=since).order_by("revision")
    end = end_of_page(waiting.values_list("revision", Length("document"))[:MOST_CHANGES])
    page = list(waiting.filter(revision__lte=end) if end else waiting[:MOST_CHANGES])
    until = page[-1].revision if page else since
    return {"logs": [json.loads(log.document) for log in page], "until": until, "more": end is not None}


def _first_changes(user_id: int, since: int, latest: int) -> list[tuple[int, int]]:
    waiting = {"user_id": user_id, "revision__gt": since, "revision__lte": latest}
    sizes = (
        Game.objects.filter(**waiting).values_list("revision", Length("record")),
        Result.objects.filter(**waiting).values_list("revision", Value(0)),
        TrainingRecord.objects.filter(**waiting).values_list("revision", Length("document")),
    )
    return sorted(change for table in sizes for change in table.order_by("revision")[:MOST_CHANGES])


def end_of_page(sizes: Iterable[tuple[int, int]]) -> int | None:
    """The revision that fills a page, from each revision's size. None if they leave room."""
    room = LARGEST_RECORD
    for count, (revision, size) in enumerate(sizes, start=1):
        room -= size
        if count == MOST_CHANGES or room < 0:
            return revision
    return None


def _result_json(row: dict[str, Any]) -> dict[str, Any]:
    return Finish.model_construct(format=1, **row).model_dump(by_alias=True)
