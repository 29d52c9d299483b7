"""One exchange with a device: take what it has to send, and tell it what it has missed."""

from typing import Annotated, Any

from pydantic import Field

from accounts.owners import Member
from accounts.preferences import merge_settings
from accounts.progress import Settings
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


def answer(member: Member, sent: Exchange) -> dict[str, Any]:
    for finish in sent.results:
        check_finish(finish)
    for save in sent.saves:
        check_record(save.record)
    answers, settings = {}, member.settings
    if sent.saves or sent.results or sent.settings:
        with open_ledger(member.id, likely_at=sent.since) as ledger:
            earlier = ledger.revision
            if sent.settings:
                settings = merge_settings(member.id, sent.settings)
            # Results first: no device should meet a replay before it knows that the old attempt was solved.
            for finish in sent.results:
                keep_result(ledger, finish)
            answers = {save.id: save_game(ledger, save) for save in sent.saves}
        latest = ledger.revision
    else:
        earlier = latest = latest_revision(member.id)
    # A device can be ahead only of a database that was restored from a backup.
    restored = sent.since > earlier
    answered = {each["revision"] for each in answers.values()}
    return {
        "answers": answers,
        "settings": settings,
        **changes_between(member.id, 0 if restored else sent.since, latest, answered),
        **({"restored": True} if restored else {}),
    }
