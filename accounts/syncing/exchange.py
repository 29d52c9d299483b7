"""One exchange with a device: take what it has to send, and tell it what it has missed."""

from typing import Annotated, Any

from pydantic import Field

from accounts.models import User
from accounts.syncing.preferences import merge_settings, settings_of
from accounts.syncing.progress_file import Settings
from play.saves.documents import Items
from play.saves.ledger import open_ledger, read_ledger, was_restored
from play.saves.logs import Log, check_log
from play.saves.records import check_record
from play.saves.results import Finish, check_finish
from play.saves.saving import (
    MOST_SENT,
    BaseExchange,
    changes_between,
    save_game,
    store_logs,
    store_results,
    store_training,
)
from play.saves.training import Training, check_training


class Exchange(BaseExchange):
    results: Annotated[Items[Finish], Field(max_length=MOST_SENT)] = []
    logs: Annotated[Items[Log], Field(max_length=MOST_SENT)] = []
    training: Annotated[Items[Training], Field(max_length=MOST_SENT)] = []
    settings: Settings | None = None


def answer(member: User, sent: Exchange) -> dict[str, Any]:
    for finish in sent.results:
        check_finish(finish)
    for log in sent.logs:
        check_log(log)
    for training in sent.training:
        check_training(training)
    for save in sent.saves:
        check_record(save.record)
    answers = {}
    if sent.saves or sent.results or sent.logs or sent.training or sent.settings:
        with open_ledger(member.id, sent.since, sent.seen, sent.stamp) as (ledger, restored):
            if sent.settings:
                merge_settings(member.id, sent.settings)
                # No row bears this revision. It is there so that a restore which loses a setting is noticed too.
                ledger.next_revision()
            # Results first: no device should meet a replay before it knows that the old attempt was solved.
            if sent.results:
                store_results(ledger, sent.results)
            if sent.logs:
                store_logs(ledger, sent.logs)
            if sent.training:
                store_training(ledger, sent.training)
            for save in sent.saves:
                answers[save.id] = save_game(ledger, save, restored)
    else:
        ledger = read_ledger(member.id)
        restored = was_restored(ledger, sent.since, sent.seen)
    answered = {each["revision"] for each in answers.values()}
    return {
        "answers": answers,
        "settings": settings_of(member.id),
        **changes_between(member.id, 0 if restored else sent.since, ledger.revision, answered),
        "latest": {"revision": ledger.revision, "stamp": ledger.stamp},
        **({"restored": True} if restored else {}),
    }
