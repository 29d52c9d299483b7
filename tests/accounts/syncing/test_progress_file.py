import json

import pytest

from tests.accounts.documents import log, post, record, result
from tests.cases import CASES

ANY = CASES["futoshiki"]
PROGRESS = {
    "games": [record(cases, 2) for cases in CASES.values()],
    "results": [result(cases) for cases in CASES.values()],
    "logs": [log(cases) for cases in CASES.values()],
    "settings": {"format": 1, "values": {"showClock": False}, "updatedAt": 5},
}
FILE = {"orderfern": "progress", "format": 1} | PROGRESS


@pytest.mark.parametrize("text", [json.dumps(FILE), json.dumps(FILE, indent=2, sort_keys=True).replace("\n", "\r\n")])
def test_a_file_is_handed_back_as_it_was_written(client, text):
    assert post(client, "/stats/import/", text).json() == PROGRESS


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (json.dumps(FILE)[:-40], "cut short"),
        (record(ANY), "not a progress file"),
        (FILE | {"format": 2, "games": "new"}, "has format 2"),
        (FILE | {"results": [result(ANY), result(ANY, entries=ANY.blank)]}, "Result 2 of this file is damaged"),
        (FILE | {"games": [record(ANY, code="f1x")]}, "Game 1 of this file is damaged"),
        (FILE | {"results": [result(ANY, clock=-1)]}, "results.0.clock"),
        (FILE | {"logs": [log(ANY, lines=[])]}, "Log 1 of this file is damaged"),
        (FILE | {"before": 500, "results": [result(ANY, clock=-1)]}, "results.500.clock"),
        (FILE | {"before": 500, "results": [result(ANY, entries=ANY.blank)]}, "Result 501 of this file"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(client, file, cause):
    reply = post(client, "/stats/import/", file)
    assert (reply.status_code, cause in reply.text) == (400, True)
