"""The first release had no marks in Four Winds, so its entries stop after the lengths."""

import pytest

from accounts.models import User
from play.models import Game, Result, SolveLog
from puzzles.kinds.registry import decode
from puzzles.models import Drill
from puzzles.starter import load_starter_banks
from puzzles.teaching.drills import drills_in
from tests import formats
from tests.accounts.documents import log, post, result, save
from tests.cases import CASES

CASE = CASES["four-winds"]
(GAME,) = (game for game in formats.document("progress-1.json")["games"] if game["code"] == CASE.code)
SHORT = len(GAME["base"])


def query(entries):
    return ".".join(map(str, entries))


@pytest.fixture
def sync(db, client):
    user = User.objects.create_user("fern")
    client.force_login(user)
    return lambda **parts: post(client, "/sync/", {"owner": user.owner_key.hex, "since": 0, **parts})


def test_a_board_left_open_during_the_upgrade_has_its_game_result_and_log_taken(sync, client):
    finish = result(CASE, entries=CASE.solution[:SHORT])
    sync(saves=[save(GAME)], results=[finish], logs=[log(CASE, base=GAME["base"])])
    assert [model.objects.count() for model in (Game, Result, SolveLog)] == [1, 1, 1]
    assert post(client, "/finish/", finish).status_code == 200


def test_a_finish_may_hold_marks(db, client):
    marks = CASE.kind.limits(CASE.puzzle)[SHORT:]
    assert post(client, "/finish/", result(CASE, entries=[*CASE.solution[:SHORT], *marks])).status_code == 200


def test_an_address_without_marks_means_one_whose_marks_are_blank(db, client):
    short, long = (client.get(f"{CASE.path}explain/?entries={query(each)}") for each in (GAME["base"], CASE.blank))
    assert (short.status_code, short.text) == (200, long.text)


@pytest.mark.parametrize("length", [0, SHORT // 2, SHORT - 1, SHORT + 1, 2 * SHORT - 1, 2 * SHORT + 1])
def test_entries_of_any_other_length_are_refused(db, client, length):
    assert client.get(f"{CASE.path}explain/?entries={query([0] * length)}").status_code == 400


def test_futoshikis_notes_cannot_be_left_out(db, client):
    cases = CASES["futoshiki"]
    digits = cases.blank[: len(cases.blank) // 2]
    assert client.get(f"{cases.path}explain/?entries={query(digits)}").status_code == 400


def test_a_drill_has_one_digest_with_or_without_its_blank_marks(db):
    load_starter_banks(per_bank=1)
    stored = Drill.objects.filter(kind=CASE.kind.slug).first()
    long = (*stored.entries, *[0] * len(stored.entries))
    assert Drill.of(decode(stored.code), long, stored.technique).digest == stored.digest
    assert {len(drill.entries) for drill in drills_in(CASE.code)} == {SHORT}
