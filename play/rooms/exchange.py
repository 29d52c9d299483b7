"""One exchange with a participant's browser. It is a member's sync, for games alone, with news of the room."""

from datetime import datetime, timedelta
from typing import Annotated, Any

from django.db import transaction
from django.db.models.functions import Length
from django.utils import timezone
from pydantic import Field

from play.boards.board import FREE
from play.guards.refusals import Refusal
from play.models import Participant
from play.rooms.opening import why_closed
from play.rooms.overview import LONGEST_ABSENCE
from play.rooms.summary import summarise
from play.rooms.tokens import Gone
from play.saves.documents import Count
from play.saves.ledger import stamp_revisions, was_restored
from play.saves.records import check_record
from play.saves.saving import BaseExchange, end_of_page, game_json, save_game

# Often enough to tell who is away.
NOTE_PRESENCE_EVERY = timedelta(seconds=20)
TIME_TO_HEAR_OF_CLOSING = timedelta(seconds=30)


class RoomExchange(BaseExchange):
    puzzle_number: Annotated[int, Field(ge=0, le=1000)] | None = None
    """Of the board on the screen. It is 0 for the list of puzzles, and None for a hidden page."""
    clock: Count = 0
    """That board's. A game is sent only when it changes, and the host must see the time of someone who is still."""


def answer(person: Participant, sent: RoomExchange) -> dict[str, Any]:
    now = timezone.now()
    _check(person, sent)
    if sent.saves:
        person, restored, answers = _save(person, sent, now)
    else:
        restored, answers = was_restored(person, sent.since, sent.seen), {}
        if presence := _presence(person, sent, now):
            Participant.objects.filter(pk=person.pk).update(**presence)
        _note_clock(person, sent)
    return {
        "answers": answers,
        **_games_after(person, 0 if restored else sent.since, {each["revision"] for each in answers.values()}),
        "latest": {"revision": person.revision, "stamp": person.stamp},
        "restored": restored,
        "room": news_for(person),
    }


def news_for(person: Participant) -> dict[str, str]:
    """What the host may change while a participant's page is open."""
    return {"nickname": person.nickname, "help": person.room.help, "closed": why_closed(person.room)}


def _check(person: Participant, sent: RoomExchange) -> None:
    room = person.room
    codes = {puzzle["code"] for puzzle in room.puzzles}
    if (sent.puzzle_number or 0) > len(room.puzzles):
        raise Refusal("This room has no puzzle of that number.")
    # Moves that were waiting when the room closed still arrive, until their browser has had no more to send.
    if sent.saves and room.closed_at and person.heard_at > room.closed_at + TIME_TO_HEAR_OF_CLOSING:
        raise Refusal(why_closed(room), status=423)
    for save in sent.saves:
        if save.record.code not in codes or save.record.context != FREE:
            raise Refusal("This puzzle is not one of the room’s.")
        check_record(save.record)


def _presence(person: Participant, sent: RoomExchange, now: datetime) -> dict[str, Any]:
    """The fields that are to change."""
    if sent.puzzle_number not in (None, person.puzzle_number) or now - person.heard_at > LONGEST_ABSENCE:
        return {"heard_at": now, "puzzle_number": sent.puzzle_number or 0, "arrived_at": now}
    return {"heard_at": now} if now - person.heard_at > NOTE_PRESENCE_EVERY else {}


def _note_clock(person: Participant, sent: RoomExchange) -> None:
    if sent.puzzle_number and sent.clock and not person.room.closed_at:
        code = person.room.puzzles[sent.puzzle_number - 1]["code"]
        person.games.filter(code=code, is_solved=False, clock__lt=sent.clock).update(clock=sent.clock)


def _save(person: Participant, sent: RoomExchange, now: datetime) -> tuple[Participant, bool, dict[str, Any]]:
    summaries = [summarise(save.record, now) for save in sent.saves]
    with transaction.atomic():
        # One person's writers take turns, as a member's do.
        held = Participant.objects.select_for_update().filter(pk=person.pk).first()
        if held is None:
            raise Gone("You are no longer in this room.")
        held.room = person.room  # Or the reply's news would cost a query.
        before, restored = held.revision, was_restored(held, sent.since, sent.seen)
        answers = {}
        for save, summary in zip(sent.saves, summaries, strict=True):
            # Opening a board or taking help saves it too, and is no move.
            if summary["lines"] and not held.games.filter(code=save.record.code, lines=summary["lines"]).exists():
                summary["moved_at"] = now
            answers[save.id] = save_game(held, save, restored, **summary)
        if held.revision > before:
            stamp_revisions(held, before + 1, sent.stamp, restored)
        presence = {} if person.room.closed_at else _presence(held, sent, now)
        Participant.objects.filter(pk=held.pk).update(revision=held.revision, stamp=held.stamp, **presence)
    return held, restored, answers


def _games_after(person: Participant, since: int, answered: set[int]) -> dict[str, Any]:
    """A page of them. There are any only when the browser has lost its own copies, or another tab has saved."""
    latest = person.revision
    if all(revision in answered for revision in range(since + 1, latest + 1)):
        return {"games": [], "until": latest, "more": False}
    waiting = person.games.filter(revision__gt=since, revision__lte=latest).order_by("revision")
    until = end_of_page(waiting.values_list("revision", Length("record"))) or latest
    games = waiting.filter(revision__lte=until).exclude(revision__in=answered)
    return {"games": [game_json(game) for game in games], "until": until, "more": until < latest}
