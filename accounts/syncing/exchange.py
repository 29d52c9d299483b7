"""One exchange with a device: take what it has to send, and tell it what it has missed."""

from typing import Annotated, Any

from pydantic import Field

from accounts.models import User
from accounts.syncing.preferences import merge_settings, settings_of
from accounts.syncing.progress_file import Settings
from play.saves.ledger import Seen, open_ledger, read_ledger, was_restored
from play.saves.logs import Log, check_log
from play.saves.records import LARGEST_RECORD, Count, Words, check_record
from play.saves.results import Attempt, BrowserDocument, Finish, Items, check_finish
from play.saves.saving import Save, changes_between, save_game, store_logs, store_results, store_training
from play.saves.training import Training, check_training

LARGEST_EXCHANGE = LARGEST_RECORD + 1000
MOST_SENT = 50


class Question(BrowserDocument):
    owner: Words
    since: Count


class Exchange(Question):
    seen: Seen | None = None
    stamp: Attempt | None = None
    saves: Annotated[Items[Save], Field(max_length=MOST_SENT)] = []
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
                # After a restore, the revision that a save builds on may have been given to other moves.
                answers[save.id] = save_game(ledger, save.model_copy(update={"base": 0}) if restored else save)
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
