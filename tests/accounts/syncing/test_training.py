import pytest

from play.models import TrainingRecord
from play.saves import saving
from tests.accounts.documents import position, post, result, training
from tests.cases import CASES

ANY = CASES["futoshiki"]
FAULTS = {
    "too many positions": {"positions": [position(ANY)] * 6},
    "too many tries": {"tries": {f"t{number}": True for number in range(41)}},
    "a try that is no yes or no": {"tries": {"sign": 1}},
    "another kind's position": {"positions": [position(CASES["four-winds"])]},
    "too few entries": {"positions": [position(ANY, entries="0.0")]},
    "an aim off the board": {"positions": [position(ANY, aim="999.1")]},
    "no puzzle": {"positions": [position(ANY, code="nonsense")]},
    "a later format": {"format": 2},
}


def test_a_record_comes_back_as_it_was_sent_and_to_nobody_else(member, stranger, cases):
    sent = [training(cases), training(cases, source="drill", turn=3)]
    until = member.sync(training=sent)["until"]
    assert member.sync()["training"] == sent
    assert member.sync(since=until)["training"] == stranger.sync()["training"] == []


def test_the_first_record_with_an_id_stands(member):
    first = training(ANY)
    member.sync(training=[first, first | {"at": 2}])
    reply = member.sync(training=[first | {"at": 3}])
    assert (reply["training"], reply["until"]) == ([first], 1)


def test_records_are_fetched_a_page_at_a_time_among_the_results(member, monkeypatch):
    monkeypatch.setattr(saving, "MOST_CHANGES", 3)
    sent = [training(ANY) for _ in range(4)]
    member.sync(results=[result(ANY)], training=sent)
    first = member.sync()
    rest = member.sync(since=first["until"])
    assert (first["training"], first["more"], rest["training"], rest["more"]) == (sent[:2], True, sent[2:], False)


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_faulty_record_is_refused_in_a_sync_and_in_a_file(member, fault):
    sent = [training(ANY), training(ANY, **fault)]
    assert member.send(training=sent).status_code == 400
    assert not TrainingRecord.objects.exists()
    file = {"orderfern": "progress", "format": 1, "games": [], "results": [], "training": sent, "settings": None}
    assert "damaged" in post(member.client, "/stats/import/", file).text


def test_a_sync_takes_at_most_fifty_records(member):
    assert member.send(training=[training(ANY)] * 51).status_code == 400


def test_records_go_with_the_account(member):
    member.sync(training=[training(ANY)])
    member.user.delete()
    assert not TrainingRecord.objects.exists()
