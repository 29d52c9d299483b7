"""One exchange with a device: take what it has to send, and tell it what it has missed."""

from typing import Annotated, Any

from pydantic import Field

from accounts.models import User
from accounts.preferences import merge_settings, settings_json
from accounts.progress import Settings
from play.models import Ledger
from play.records import LARGEST_RECORD, Count, Words, check_record
from play.results import BrowserDocument, Finish, Items, check_finish
from play.saving import Save, changes_between, keep_result, latest_revision, open_ledger, save_game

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
    answers = {}
    if sent.saves or sent.results or sent.settings:
        with open_ledger(user.pk) as ledger:
            earlier = ledger.revision
            answers = _store(user, ledger, sent)
        latest = ledger.revision
    else:
        earlier = latest = latest_revision(user.pk)
    # A device can be ahead only of a database that was restored from a backup.
    restored = sent.since > earlier
    answered = {each["revision"] for each in answers.values()}
    return {
        "answers": answers,
        "settings": settings_json(user),
        **changes_between(user.pk, 0 if restored else sent.since, latest, answered),
        **({"restored": True} if restored else {}),
    }


def _store(user: User, ledger: Ledger, sent: Exchange) -> dict[str, dict[str, Any]]:
    if sent.settings:
        merge_settings(user, sent.settings)
    # Results first: no device should meet a replay before it knows that the old attempt was solved.
    for finish in sent.results:
        keep_result(ledger, finish)
    return {save.id: save_game(ledger, save) for save in sent.saves}
