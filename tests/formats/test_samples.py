import json
from collections import Counter

import pytest
from django.apps import apps

from accounts.models import User
from play.models import Participant, PuzzleSet, Room
from puzzles.banks.exporting import export_lines
from puzzles.jobs.auditing import start_audit
from puzzles.jobs.importing import start_import
from puzzles.kinds.registry import KINDS, decode, encode, kind_of
from puzzles.models import Daily, Job, StoredPuzzle
from puzzles.starter import load_starter_banks, starter_codes
from tests import formats
from tests.accounts.documents import PASSWORD, post
from tests.bad_input.mutating import exactly
from tests.formats.database import thaw
from tests.puzzles.catalogue import finish

PROGRESS = formats.document("progress-1.json")
RENAMED = {"puzzles.Pulse": "puzzles.WorkerHeartbeat"}


@pytest.mark.parametrize("line", formats.text("codes-1.jsonl").splitlines(), ids=lambda line: line[10:24])
def test_a_code_names_the_same_clues_and_fingerprint(line):
    frozen = json.loads(line)
    puzzle = decode(frozen["code"])
    kind = kind_of(puzzle)
    now = {"code": encode(puzzle), "fingerprint": kind.fingerprint(puzzle), "kind": kind.slug, **kind.to_json(puzzle)}
    assert exactly(now) == exactly(frozen)


@pytest.mark.parametrize("name", ["progress-1.json", "progress-1-with-logs.json"])
def test_a_progress_file_opens_whole(db, client, name):
    checked = post(client, "/stats/import/", formats.text(name)).json()
    assert exactly({"orderfern": "progress", "format": 1} | checked) == exactly(formats.document(name))


def test_a_sets_text_uploads_whole(db, client):
    owner = User.objects.create(username="fern")
    client.force_login(owner)
    empty = PuzzleSet.objects.create(owner=owner, title="A copy")
    client.post(f"/sets/{empty.key}/from-text/", {"puzzles": formats.text("set-1.txt")})
    assert PuzzleSet.objects.get().items == formats.document("database-2.json")["rows"]["play.PuzzleSet"][0]["items"]


def test_training_records_open_whole(db, client):
    frozen = formats.document("training-1.json")
    assert exactly(post(client, "/stats/import/", PROGRESS | {"training": frozen}).json()["training"]) == exactly(
        frozen
    )


def test_a_banks_export_imports_whole(db):
    load_starter_banks(per_bank=0)
    frozen = formats.text("bank-1.txt")
    job = finish(start_import(None, "bank-1.txt", frozen))
    assert "".join(export_lines(job.puzzles.all())) == frozen


def test_a_database_comes_through_every_migration(transactional_db, client):
    frozen = formats.document("database-1.json")
    thaw(frozen)
    for label, rows in frozen["rows"].items():
        assert apps.get_model(RENAMED.get(label, label)).objects.count() == len(rows), label

    assert client.login(username="fern", password=PASSWORD)
    held = post(client, "/sync/", {"owner": User.objects.get().owner_key.hex, "since": 0}).json()
    assert Counter(exactly(game["record"]) for game in held["games"]) == Counter(map(exactly, PROGRESS["games"]))
    assert (held["results"], held["settings"]) == (PROGRESS["results"], PROGRESS["settings"])

    assert all(kind_of(row.puzzle).fingerprint(row.puzzle) == row.fingerprint for row in StoredPuzzle.objects.all())
    for daily in Daily.objects.all():
        assert daily.puzzle.code in client.get(f"/daily/{daily.series}/{daily.day}/").text
    client.force_login(User.objects.create_superuser("curator"))
    assert "Over in a minute." in client.get("/admin/puzzles/report/").text
    assert "two.txt" in client.get(f"/admin/puzzles/job/{Job.objects.get().pk}/change/").text


def test_a_database_with_logs_sets_and_rooms_comes_through_every_migration(transactional_db, client):
    frozen, progress = formats.document("database-2.json"), formats.document("progress-1-with-logs.json")
    thaw(frozen)
    for label, rows in frozen["rows"].items():
        assert apps.get_model(label).objects.count() == len(rows), label

    assert client.login(username="fern", password=PASSWORD)
    asked = {"owner": User.objects.get().owner_key.hex, "since": 0}
    held = post(client, "/sync/", asked).json() | post(client, "/sync/logs/", asked).json()
    for part in ("results", "logs", "training"):
        assert Counter(map(exactly, held[part])) == Counter(map(exactly, progress[part]))

    set_page = client.get(PuzzleSet.objects.get().get_absolute_url()).text
    assert all(words in set_page for words in ("Week 3", "Year 7", "Two to begin with.", "Warm-up"))
    lines = client.get(f"{Room.objects.get().get_absolute_url()}export/").getvalue().decode().splitlines()[1:]
    name = Participant.objects.get().nickname
    assert [(line.split(",")[0], line.split(",")[4]) for line in lines] == [(name, "Solved"), (name, "Started")]


def test_an_older_database_gains_the_new_starter_puzzles_and_keeps_its_own(transactional_db):
    frozen = formats.document("database-1.json")
    rows = frozen["rows"]["puzzles.StoredPuzzle"]
    # The sample was taken before its workers had graded these.
    hards = {row["id"]: row for row in rows if row["level"] == "hard"}
    for row in hards.values():
        row["techniques"] = " ".join(KINDS["futoshiki"].grade(decode(row["code"])).techniques)
    thaw(frozen)
    old = StoredPuzzle.objects.filter(pk__in=hards).order_by("pk")
    before = list(old.values("code", "bank", "level", "techniques", "status"))
    assert all(row.hardest_technique == row.techniques.split()[-1] for row in old)

    load_starter_banks(per_bank=3)
    held = set(StoredPuzzle.objects.values_list("code", flat=True))
    assert held >= {*starter_codes("futoshiki", "9-hard")[:3], *starter_codes("futoshiki", "9-expert")[:3]}
    audit = finish(start_audit(None))
    assert (audit.rejected, audit.progress) == ({}, len(held))
    assert list(old.values("code", "bank", "level", "techniques", "status")) == before
