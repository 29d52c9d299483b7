import json

import pytest

from accounts.syncing.logs import MOST_ATTEMPTS
from tests.accounts.documents import log, post, record, save
from tests.cases import CASES

ANY = CASES["futoshiki"]
FROM_TWO_BOARDS = {"joins": [1], "help": [{"id": "a", "name": "hint", "line": 2, "at": 9000, "elsewhere": True}]}


def one(member, attempt):
    return post(member.client, "/sync/logs/one/", {"owner": member.owner, "attempt": attempt})


def held(member, attempts):
    return post(member.client, "/sync/logs/held/", {"owner": member.owner, "attempts": attempts})


def test_a_member_gets_one_log_by_its_attempt(member):
    first, second = log(ANY), log(ANY)
    member.sync(logs=[first, second])
    assert one(member, second["attempt"]).json() == {"log": second}
    assert one(member, "0" * 32).json() == {"log": None}


def test_a_member_is_told_which_attempts_have_a_log(member):
    first, second = log(ANY), log(ANY)
    member.sync(logs=[first, second])
    assert held(member, [first["attempt"], "0" * 32]).json() == {"attempts": [first["attempt"]]}


def test_a_stranger_who_knows_the_attempt_learns_nothing_of_its_log(member, stranger):
    private = log(ANY)
    member.sync(logs=[private])
    assert one(stranger, private["attempt"]).json() == {"log": None}
    assert held(stranger, [private["attempt"]]).json() == {"attempts": []}


def test_a_malformed_attempt_or_too_many_are_refused(member):
    assert held(member, ["0" * 32] * MOST_ATTEMPTS).status_code == 200
    replies = [one(member, "\0"), held(member, ["\0"]), held(member, ["0" * 32] * (MOST_ATTEMPTS + 1))]
    assert [reply.status_code for reply in replies] == [400, 400, 400]


def test_the_marks_of_a_dropped_board_pass_through_the_account_and_a_file(member, client):
    game, solve = record(ANY, moves=2, **FROM_TWO_BOARDS), log(ANY, **FROM_TWO_BOARDS)
    member.sync(saves=[save(game)], logs=[solve])
    assert member.sync()["games"][0]["record"] == game
    assert one(member, solve["attempt"]).json() == {"log": solve}
    progress = {"games": [game], "results": [], "logs": [solve], "settings": None}
    assert (
        post(client, "/stats/import/", json.dumps({"orderfern": "progress", "format": 1} | progress)).json() == progress
    )


@pytest.mark.parametrize(
    "damage", [{"joins": [-1]}, {"joins": 1}, {"help": [{"id": "a", "name": "", "line": 0, "at": "1"}]}]
)
def test_damaged_marks_are_refused(member, damage):
    assert member.send(saves=[save(record(ANY, **damage))]).status_code == 400
    assert member.send(logs=[log(ANY, **damage)]).status_code == 400
