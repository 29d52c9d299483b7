from datetime import UTC, datetime

import pytest
from django.test import Client

from puzzles.kinds.registry import decode, kind_of
from puzzles.models import Report, Tally
from puzzles.starter import originals

pytestmark = pytest.mark.usefixtures("banks")

CODE = originals()[0]


def result(number=0, **changes):
    puzzle = decode(CODE)
    return {
        "format": 1,
        "attempt": f"{number:032x}",
        "code": CODE,
        "context": "practice",
        "kind": "futoshiki",
        "preset": "",
        "entries": kind_of(puzzle).prove(puzzle).solutions[0],
        "clock": 60_000,
        "assisted": False,
        "startedOn": "2026-03-10",
        "finishedOn": "2026-03-10",
        "finishedAt": 1773144000000,
    } | changes


def finish(client, document):
    return client.post("/finish/", document, content_type="application/json")


def test_a_finish_is_counted_once_however_often_it_is_sent(client):
    assert [finish(client, result()).status_code for _ in range(2)] == [200, 200]
    assert Tally.objects.get().finishes == 1


def test_a_time_is_compared_once_there_are_enough_and_only_unassisted(client):
    replies = [finish(client, result(number, clock=100_000 - number * 5000)).text.strip() for number in range(10)]
    assert replies[:9] == [""] * 9
    assert replies[9].startswith("Faster than 90%")
    assert finish(client, result(99, assisted=True)).text.strip() == ""


@pytest.mark.parametrize(
    ("document", "status", "cause"),
    [
        (result(entries=[0] * 32), 400, "do not solve"),
        (result(entries=[0]), 400, "32 entries"),
        (result(clock=-1), 400, "clock"),
        (result(format=2), 400, "format"),
        (result(code="f1"), 400, "holds no puzzle"),
        ("{", 400, "Invalid JSON"),
        (result(kind="x" * 20_000), 413, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_finish_is_refused_with_its_cause(client, document, status, cause):
    reply = finish(client, document)
    assert (reply.status_code, cause in reply.text) == (status, True)
    assert not Tally.objects.exists()


def test_writes_need_a_post_with_a_token():
    client = Client(enforce_csrf_checks=True)
    assert client.get("/finish/").status_code == 405
    assert finish(client, result()).status_code == 403
    assert client.post(f"/p/{CODE}/report/").status_code == 403


def test_a_report_without_a_reason_is_refused(client):
    reply = client.post(f"/p/{CODE}/report/", {"text": "Hmm"})
    assert (reply.status_code, "What is wrong?" in reply.text) == (400, True)
    assert not Report.objects.exists()


def test_a_flood_of_reports_is_turned_away(client, time_machine):
    time_machine.move_to(datetime(2026, 3, 10, 12, tzinfo=UTC), tick=False)
    report = {"reason": Report.Reason.values[0]}
    statuses = [client.post(f"/p/{CODE}/report/", report).status_code for _ in range(45)]
    assert statuses == [200] * 40 + [429] * 5
    assert Report.objects.count() == 40
