from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.models import Game, Ledger, Result, SolveLog, Stamp
from play.saves import saving
from play.saves.ledger import read_ledger
from tests.accounts.documents import log, post, record, result, save
from tests.cases import CASES
from tests.processes import at_once

ANY = CASES["futoshiki"]
STAMP = "5" * 32


def test_a_game_and_a_result_come_back_as_they_were_sent(member, cases):
    helps = [{"id": "h", "name": "check", "line": 1, "spent": False, "wrong": [[0, 0]]}]
    game, finish = record(cases, 3, help=helps, round=2), result(cases)
    until = member.sync(saves=[save(game)], results=[finish])["until"]
    fetched = member.sync()
    assert (fetched["games"], fetched["results"]) == ([{"revision": 2, "record": game}], [finish])
    assert not member.sync(since=until)["games"] + member.sync(since=until)["results"]


def test_a_repeated_save_is_answered_as_before(member):
    sent = save(record(ANY, 1))
    assert member.sync(saves=[sent]) == member.sync(saves=[sent])
    assert Game.objects.get().revision == 1


def test_a_device_that_plays_alone_saves_in_six_queries(member):
    settings = {"format": 1, "values": {"showClock": False}, "updatedAt": 9}
    seen = member.sync(saves=[save(record(ANY, 1))], settings=settings, stamp=STAMP)["latest"]
    with CaptureQueriesContext(connection) as queries:
        reply = member.sync(since=2, seen=seen, stamp=STAMP, saves=[save(record(ANY, 2), base=2)])
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) == 6
    assert (reply["until"], reply["settings"], read_ledger(member.user.pk).revision) == (3, settings, 3)
    assert Stamp.objects.count() == 1


@pytest.mark.parametrize(("base", "results", "revision"), [(7, 0, 1), (1, 2, 4)])
def test_the_revision_counts_only_the_changes_made(member, base, results, revision):
    seen = member.sync(saves=[save(record(ANY, 1))], stamp=STAMP)["latest"]
    sent = {"saves": [save(record(ANY, 2), base)], "results": [result(ANY) for _ in range(results)]}
    assert (
        member.sync(since=1, seen=seen, stamp=STAMP, **sent)["until"]
        == read_ledger(member.user.pk).revision
        == revision
    )


def test_a_stale_save_changes_nothing_and_is_shown_the_newer_game(member):
    first, second, stale = save(record(ANY, 1)), save(record(ANY, 2), base=1), save(record(ANY, 5), base=1)
    assert member.sync(saves=[first])["answers"] == {first["id"]: {"revision": 1}}
    assert member.sync(saves=[second])["answers"] == {second["id"]: {"revision": 2}}
    for late in (stale, first):
        assert member.sync(saves=[late])["answers"] == {late["id"]: {"revision": 2, "record": second["record"]}}


def test_an_attempt_keeps_its_first_result_and_any_help(member):
    first = result(ANY)
    for sent in (first, first | {"clock": 1, "assisted": True}, first):
        member.sync(results=[sent])
    assert member.sync(since=1)["results"] == [first | {"assisted": True}]


def test_settings_keep_every_choice_and_the_later_of_two(member):
    later = {"format": 1, "values": {"showClock": False}, "updatedAt": 9}
    member.sync(settings=later)
    merged = member.sync(settings={"format": 1, "values": {"showClock": True, "localMidnight": True}, "updatedAt": 3})
    values = {"showClock": False, "localMidnight": True}
    assert merged["settings"] == later | {"values": values, "chosenAt": {"localMidnight": 3}}


def test_a_change_of_one_setting_does_not_undo_a_newer_change_of_another(member):
    member.sync(settings={"format": 1, "values": {"theme": "dark", "size": 2}, "updatedAt": 5})
    stale = {"format": 1, "values": {"theme": "light", "size": 1.5}, "updatedAt": 9, "chosenAt": {"theme": 1}}
    merged = {"format": 1, "values": {"theme": "dark", "size": 1.5}, "updatedAt": 9, "chosenAt": {"theme": 5}}
    assert member.sync(settings=stale)["settings"] == member.sync()["settings"] == merged


def logs_after(member, since):
    return post(member.client, "/sync/logs/", {"owner": member.owner, "since": since}).json()


@pytest.mark.parametrize(("limit", "value"), [("MOST_CHANGES", 2), ("LARGEST_RECORD", 300)])
def test_logs_are_stored_once_and_come_in_pages_only_when_asked_for(member, stranger, cases, monkeypatch, limit, value):
    monkeypatch.setattr(saving, limit, value)
    logs = [log(cases) for _ in range(5)]
    member.sync(logs=logs[:3])
    assert "logs" not in member.sync(logs=[logs[0] | {"folded": 7}, *logs[3:]])
    pages = [logs_after(member, 0)]
    while pages[-1]["more"]:
        pages.append(logs_after(member, pages[-1]["until"]))
    held = [each for page in pages for each in page["logs"]]
    assert (len(pages) > 1, len(held), all(each in held for each in logs)) == (True, 5, True)
    assert logs_after(stranger, 0)["logs"] == []
    member.user.delete()
    assert not SolveLog.objects.exists()


@pytest.mark.parametrize(("limit", "value"), [("MOST_CHANGES", 3), ("LARGEST_RECORD", 500)])
def test_a_long_history_comes_in_pages_with_nothing_missed(member, monkeypatch, limit, value):
    monkeypatch.setattr(saving, limit, value)
    for level in range(4):
        member.sync(saves=[save(record(ANY, context=f"level:{level}"))], results=[result(ANY), result(ANY)])
    pages = [member.sync()]
    while pages[-1]["more"]:
        pages.append(member.sync(since=pages[-1]["until"]))
    assert len(pages) > 1
    assert [sum(len(page[part]) for page in pages) for part in ("games", "results")] == [4, 8]


def test_a_device_ahead_of_a_restored_account_is_told_so_even_as_it_saves(member):
    member.sync(results=[result(ANY)])
    reply = member.sync(since=2, saves=[save(record(ANY, 1), base=2)])
    assert (reply["restored"], len(reply["results"]), reply["until"]) == (True, 1, 2)
    assert "restored" not in member.sync(since=2)


def restore_to(revision):
    """As far as these tests can tell, a backup taken at that revision."""
    for model, field in [(Game, "revision"), (Result, "revision"), (Stamp, "first_revision")]:
        model.objects.filter(**{f"{field}__gt": revision}).delete()
    Ledger.objects.update(revision=revision, stamp=Stamp.objects.latest("first_revision").value)


@pytest.mark.parametrize("since_then", [1, 2, 3])
def test_every_device_notices_a_restore_although_its_revisions_are_given_out_again(member, since_then):
    backed_up = member.sync(results=[result(ANY)], stamp=STAMP)["latest"]
    lost = member.sync(since=1, seen=backed_up, stamp=STAMP, results=[result(ANY), result(ANY)])["latest"]
    restore_to(1)
    later = [result(ANY) for _ in range(since_then)]
    assert "restored" not in member.sync(since=1, seen=backed_up, stamp="6" * 32, results=later)
    assert "restored" not in member.sync(since=1, seen=backed_up)
    # The writer's own stamp must not come back and vouch for what was lost.
    assert member.sync(since=3, seen=lost, stamp=STAMP, results=[result(ANY), result(ANY)])["restored"]
    assert member.sync(since=1, seen=lost)["restored"]


def test_after_a_restore_a_save_cannot_replace_other_moves_that_have_its_revision(member):
    member.sync(results=[result(ANY)])
    lost = member.sync(since=1, saves=[save(record(ANY, 1))], stamp=STAMP)["latest"]
    restore_to(1)
    other = record(ANY, 3, attempt="b" * 32)
    member.sync(since=1, saves=[save(other)])
    sent = save(record(ANY, 2), base=2)
    reply = member.sync(since=2, seen=lost, stamp=STAMP, saves=[sent])
    assert reply["answers"] == {sent["id"]: {"revision": 2, "record": other}}


def test_a_device_that_saves_still_hears_what_it_missed(member):
    member.sync(saves=[save(record(ANY, 1, context="practice"))])
    reply = member.sync(saves=[save(record(ANY, 1))])
    assert [game["record"]["context"] for game in reply["games"]] == ["practice"]


def test_one_member_never_sees_anothers_games(member, stranger):
    sent = {"saves": [save(record(ANY, 1))], "results": [result(ANY)]}
    member.sync(**sent)
    nothing = {"answers": {}, "settings": None, "games": [], "results": [], "training": [], "until": 0, "more": False}
    assert stranger.sync() == nothing | {"latest": {"revision": 0, "stamp": ""}}
    stranger.sync(**sent)
    assert Game.objects.count() == Result.objects.count() == 2


FINISHED = {"at": 1, "on": "2026-03-10"}


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        ({"results": [result(ANY, entries=ANY.blank)]}, "do not solve"),
        ({"results": [result(ANY, day="0001-01-01")]}, "results.0.startedOn"),
        ({"results": [result(ANY)] * 51}, "at most 50"),
        ({"saves": [save(record(ANY, finished=FINISHED))]}, "do not solve"),
        ({"saves": [save(record(ANY, 1, finished=FINISHED, base=ANY.solution))]}, "has no log"),
        ({"saves": [save(record(ANY, base=[0]))]}, "entries, not 1"),
        ({"saves": [save(record(ANY, code="nonsense"))]}, "no puzzle"),
        ({"saves": [save(record(ANY, format=2))]}, "record.format"),
        ({"saves": [save(record(ANY, title="\0"))]}, "record.title"),
        ({"saves": [save(record(ANY, log=[{"at": 0, "deed": "move", "changes": [[999, 0, 1]]}]))]}, "entry 999"),
        ({"saves": [save(record(ANY, help=[{"id": "", "name": "", "line": 0, "wrong": [[0, 99]]}]))]}, "puts 99"),
        ({"logs": [log(ANY, lines=[])]}, "do not solve"),
        ({"logs": [log(ANY, lines=[[0, 0, 1]])]}, "Line 1 of the log"),
        ({"logs": [log(ANY, lines=[[0, 6]])]}, "Line 1 of the log"),
        ({"logs": [log(ANY, lines=[[0, 0, 999, 0, 1]])]}, "entry 999"),
        ({"settings": {"format": 1, "values": {"theme": ["dark"]}, "updatedAt": 1}}, "settings.values.theme"),
        ({"since": 10**30}, "since"),
    ],
)
def test_a_faulty_exchange_is_refused_whole_with_its_cause(member, faulty, cause):
    reply = member.send(**{"saves": [save(record(ANY))], "results": [result(ANY)]} | faulty)
    assert (reply.status_code, cause in reply.text) == (400, True)
    assert not Game.objects.exists()
    assert not Result.objects.exists()


def test_a_game_at_the_browsers_longest_is_taken_and_one_past_the_limit_is_not(member):
    assert member.send(saves=[save(record(ANY, 10_000))]).status_code == 200
    assert member.send(saves=[save(record(ANY, 25_000))]).status_code == 413


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_of_saves_sent_at_once_on_one_revision_exactly_one_is_taken(member):
    clients, finish, base = [member.new_client() for _ in range(4)], result(ANY), 0
    for _ in range(5):
        saves = [save(record(ANY, moves), base) for moves in range(len(clients))]
        calls = [
            partial(member.sync, each, saves=[sent], results=[finish])
            for each, sent in zip(clients, saves, strict=True)
        ]
        answers = [reply["answers"][sent["id"]] for reply, sent in zip(at_once(*calls), saves, strict=True)]
        (taken,) = [sent for sent, answer in zip(saves, answers, strict=True) if "record" not in answer]
        assert [answer.get("record", taken["record"]) for answer in answers] == [taken["record"]] * len(saves)
        base = answers[0]["revision"]
    assert (Game.objects.get().revision, Result.objects.count()) == (6, 1)


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_changes_made_at_once_get_a_revision_each(member):
    at_once(*[partial(member.sync, member.new_client(), results=[result(ANY) for _ in range(5)]) for _ in range(4)])
    assert sorted(Result.objects.values_list("revision", flat=True)) == list(range(1, 21))
