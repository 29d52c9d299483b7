"""Real documents, damaged at random: each is refused in words and changes nothing, or comes back exactly."""

import json
from collections import Counter
from random import Random
from urllib.parse import quote

import pytest
from django.db import transaction

from accounts.models import Preferences
from play.guards import rate_limits
from play.models import Game, Result
from puzzles.jobs.importing import start_import
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS, decode, encode, kind_of
from puzzles.models import Outcome
from tests import formats
from tests.accounts.documents import log, post, save, training
from tests.bad_input.mutating import MARKUP, exactly, mutated, mutated_text
from tests.cases import CASES
from tests.puzzles.catalogue import finish

PROGRESS = formats.document("progress-1.json")
TEXTS = [
    *(cases.kind.write_grid(cases.puzzle) for cases in CASES.values()),
    *(json.dumps({"kind": cases.kind.slug, **cases.kind.to_json(cases.puzzle)}, indent=1) for cases in CASES.values()),
    *(f"https://example.org{cases.path}" for cases in CASES.values()),
    "4:0,0R,0,0,0,0,0D,0,0U,0,0,3,0,0L,0,0,",
    "https://puzz.link/p?walllogic/4/4/3i2j4i3h",
    "2;;;1\r\n;;;\r\n;3;;\r\n;;;4\r\n",
]


@pytest.fixture
def random():
    return Random(1)


@pytest.fixture
def unlimited(db, monkeypatch):
    monkeypatch.setattr(rate_limits.meter, "add", lambda *_: 0)
    monkeypatch.setattr(rate_limits, "_shared_count", lambda _: 0)


def damaged(document, random, times):
    """As JSON, each with what it means if the damage was done to the document and not to its text."""
    for turn in range(times):
        if turn % 4:
            changed = mutated(document, random)
            yield json.dumps(changed).encode(), changed
        else:
            yield mutated_text(json.dumps(document), random).encode(), None


def is_taken(reply):
    if reply.status_code != 200:
        assert reply.status_code in (400, 409, 410), reply.text
        assert reply["Content-Type"].startswith("text/plain")
        assert 10 < len(reply.text) < 300
    return reply.status_code == 200


def send(client, path, body):
    return client.generic("POST", path, body, "application/json")


def assert_both_happen(outcomes):
    counts = Counter(outcomes)
    assert min(counts[True], counts[False]) >= 3


def test_a_sync_request(unlimited, member, random):
    saves = [save(record) | {"id": f"{number:032x}"} for number, record in enumerate(PROGRESS["games"])]
    exchange = {"owner": member.owner, "since": 0, "saves": saves} | {n: PROGRESS[n] for n in ("results", "settings")}
    outcomes = []
    for body, sent in damaged(exchange, random, 300):
        with transaction.atomic():
            outcomes.append(is_taken(send(member.client, "/sync/", body)))
            if not outcomes[-1]:
                assert not any(model.objects.exists() for model in (Game, Result, Preferences))
            elif sent:
                held = member.sync()
                records = {exactly(each["record"]) for each in sent.get("saves", [])}
                assert {exactly(game["record"]) for game in held["games"]} == records
                assert set(map(exactly, held["results"])) == set(map(exactly, sent.get("results", [])))
                assert exactly(held["settings"]) == exactly(sent.get("settings"))
            transaction.set_rollback(True)
    assert_both_happen(outcomes)


def test_a_progress_file(unlimited, client, random):
    outcomes = []
    for body, sent in damaged(PROGRESS, random, 600):
        reply = send(client, "/stats/import/", body)
        outcomes.append(is_taken(reply))
        if outcomes[-1] and sent:
            assert exactly({"orderfern": "progress", "format": 1} | reply.json()) == exactly(sent)
    assert_both_happen(outcomes)


def test_a_finish(unlimited, banks, client, random):
    (result,) = PROGRESS["results"]
    assert_both_happen([is_taken(send(client, "/finish/", body)) for body, _ in damaged(result, random, 120)])


def test_a_training_record(unlimited, member, random):
    outcomes = []
    for _, sent in damaged(training(CASES["futoshiki"], id="a" * 32), random, 300):
        with transaction.atomic():
            outcomes.append(is_taken(member.send(training=[sent])))
            assert exactly(member.sync()["training"]) == exactly([sent] if outcomes[-1] else [])
            transaction.set_rollback(True)
    assert_both_happen(outcomes)


def test_a_log(unlimited, member, random):
    outcomes = []
    for _, sent in damaged(log(CASES["futoshiki"], attempt="a" * 32), random, 300):
        with transaction.atomic():
            outcomes.append(is_taken(member.send(logs=[sent])))
            held = post(member.client, "/sync/logs/", {"owner": member.owner, "since": 0}).json()["logs"]
            assert exactly(held) == exactly([sent] if outcomes[-1] else [])
            transaction.set_rollback(True)
    assert_both_happen(outcomes)


def test_a_link(unlimited, client, cases, random):
    for _ in range(60):
        code = mutated_text(cases.code, random)
        reply = client.get(f"/p/{quote(code, safe='')}/")
        assert reply.status_code in (200, 400, 404)
        assert MARKUP not in reply.text
        assert reply.status_code != 200 or encode(decode(code)) == code


def test_a_puzzles_text(random):
    outcomes = []
    for text in TEXTS:
        assert next(read_puzzles(text)).puzzle, text
        for _ in range(300):
            for reading in read_puzzles(mutated_text(text, random), random.choice([None, None, *KINDS.values()])):
                outcomes.append(bool(puzzle := reading.puzzle))
                if puzzle:
                    kind = kind_of(puzzle)
                    assert decode(encode(puzzle)) == kind.from_json(kind.to_json(puzzle)) == puzzle
                else:
                    assert 10 < len(reading.error.cause) < 300
    assert_both_happen(outcomes)


def test_a_pasted_puzzle(unlimited, client, random):
    replies = [client.post("/enter/check/", {"text": mutated_text(text, random)}) for text in TEXTS * 12]
    assert_both_happen(map(is_taken, replies))


def test_a_banks_export(banks, random):
    """Whatever befalls the other lines, a whole one is read as the puzzle that it was."""
    lines = formats.text("bank-1.txt").splitlines()
    spoiled = [mutated_text(line, random).replace("\0", "") for line in lines for _ in range(8)]
    job = finish(start_import(None, "bank.txt", "\n".join(random.sample(lines + spoiled, 9 * len(lines)))))
    assert job.status == job.Status.DONE
    assert set(job.lines.values_list("code", flat=True)) >= set(lines)
    assert all(line.detail for line in job.lines.filter(outcome=Outcome.UNREADABLE))
    assert all(len(kind_of(row.puzzle).prove(row.puzzle).solutions) == 1 for row in job.puzzles.all())
