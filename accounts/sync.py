"""One exchange with a device: take what it has to send, and tell it what it has missed."""

from typing import Annotated, Any

from pydantic import Field

from accounts.models import User
from accounts.preferences import merge_settings, settings_json
from accounts.progress import Settings
from play.models import Game
from play.records import LARGEST_RECORD, Count, Words, check_record
from play.results import BrowserDocument, Finish, Items, check_finish
from play.saving import Save, changes_since, game_json, keep_result, open_ledger, save_game

LARGEST_EXCHANGE = LARGEST_RECORD + 1000
MOST_SENT = 50


class Exchange(BrowserDocument):
    owner: Words
    since: Count
    saves: Annotated[Items[Save], Field(max_length=MOST_SENT)] = []
    results: Annotated[Items[Finish], Field(max_length=MOST_SENT)] = []
    settings: Settings | None = None


def answer(user: User, sent: Exchange) -> dict[str, Any]:
    for finish in sent.results:
        check_finish(finish)
    for save in sent.saves:
        check_record(save.record)
    games = _store(user, sent) if sent.saves or sent.results or sent.settings else []
    return {
        "answers": {save.id: _answer_to(save, game) for save, game in zip(sent.saves, games, strict=True)},
        "settings": settings_json(user),
        **changes_since(user.pk, sent.since, [game.revision for game in games]),
    }


def _store(user: User, sent: Exchange) -> list[Game]:
    with open_ledger(user.pk) as ledger:
        if sent.settings:
            merge_settings(user, sent.settings)
        # Results first: no device should meet a replay before it knows that the old attempt was solved.
        for finish in sent.results:
            keep_result(ledger, finish)
        return [save_game(ledger, save) for save in sent.saves]


def _answer_to(save: Save, game: Game) -> dict[str, Any]:
    return {"revision": game.revision} if game.save_id == save.id else game_json(game)
