from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from pytest_django.asserts import assertNotContains

from puzzles.banks import schedule
from puzzles.banks.catalogue import check_fit, prove_and_grade
from puzzles.jobs.routine import do_routine_work, grade_if_due
from puzzles.kinds.registry import KINDS, decode
from puzzles.models import Bank, Daily, Job, StoredPuzzle, WorkerHeartbeat
from puzzles.starter import FOLDER, daily_starter_codes, load_starter_banks, originals, starter_codes
from tests.puzzles.catalogue import bank, fingerprint, finish, starters

SHIPPED = {"originals": (Bank(kind=decode(originals()[0]).kind, purpose="originals"), originals())} | {
    f"{kind.slug}-{preset}": (
        Bank(kind=kind.slug, preset=preset),
        starter_codes(kind.slug, preset) + daily_starter_codes(kind.slug, preset),
    )
    for kind in KINDS.values()
    for preset in kind.presets
}


@pytest.mark.parametrize("name", SHIPPED)
def test_every_starter_puzzle_has_one_solution_in_all_its_versions_and_fits_its_bank(name):
    """A new site relies on this, and audits nothing for a week."""
    into, codes = SHIPPED[name]
    for puzzle in map(decode, codes):
        grade = prove_and_grade(puzzle)
        check_fit(puzzle, grade, into)
        assert grade.techniques


def test_that_proof_reaches_every_file_and_no_puzzle_is_shipped_twice():
    files = [file for file in FOLDER.rglob("*.txt") if file.parent.name != "drills"]
    proved = [code for _, codes in SHIPPED.values() for code in codes]
    assert sorted(proved) == sorted(code for file in files for code in file.read_text().split())
    assert len({fingerprint(decode(code)) for code in proved}) == len(proved)


def test_a_new_installation_holds_80_of_each_futoshiki_and_the_originals(db):
    load_starter_banks()
    futoshiki = StoredPuzzle.objects.filter(bank__kind="futoshiki").exclude(bank__purpose="daily")
    held = Counter(futoshiki.values_list("bank__preset", flat=True))
    assert held == dict.fromkeys(KINDS["futoshiki"].presets, 80) | {"": 24}
    assert set(bank("", "originals").puzzles.values_list("code", flat=True)) == set(originals())


def test_a_new_installation_only_grades_its_puzzles_and_makes_dailies(db):
    load_starter_banks()
    do_routine_work()
    assert set(Job.objects.values_list("task", "bank__purpose")) == {("grade", None), ("fill", "daily")}
    Job.objects.all().delete()
    Bank.objects.filter(purpose="daily").update(target=0)
    do_routine_work()
    assert Job.objects.get().task == "grade"


def test_a_new_installation_borrows_no_daily_for_two_weeks_and_gives_no_warning(client, curator, time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 11, tzinfo=UTC), tick=False)
    load_starter_banks()
    time_machine.shift(timedelta(11))
    for series in KINDS:
        assert all(schedule.daily_code(series, schedule.first_day(series) + timedelta(day)) for day in range(14))
    assert not any(daily.borrowed for daily in Daily.objects.all())
    WorkerHeartbeat.beat()
    client.force_login(curator)
    for sign in ['class="notice', 'class="warning', 'class="trouble']:
        assertNotContains(client.get("/admin/"), sign)


def test_a_site_with_dailies_of_its_own_is_given_none(banks):
    mondays = bank(KINDS["futoshiki"].week[0], "daily")
    StoredPuzzle.objects.create(bank=mondays, code="its own", fingerprint="its own")
    load_starter_banks()
    assert mondays.puzzles.count() == 1


def test_grading_gives_each_starter_puzzle_its_techniques_once_and_catches_a_damaged_one(banks):
    StoredPuzzle.objects.filter(fingerprint=fingerprint(starters()[0])).update(code="f1!")
    grade_if_due()
    assert finish(Job.objects.get()).rejected == {"unreadable": 1}
    assert StoredPuzzle.objects.get(techniques="").status == "faulty"
    assert not StoredPuzzle.objects.filter(level="").exists()
    grade_if_due()
    assert not Job.objects.active().exists()


def test_every_weekday_has_a_daily_bank(banks):
    daily = Bank.objects.filter(purpose="daily")
    assert {(b.kind, b.preset) for b in daily} == {(kind.slug, day) for kind in KINDS.values() for day in kind.week}


def test_loading_again_doubles_nothing_and_undoes_no_curation(banks):
    Bank.objects.update(target=7)
    StoredPuzzle.objects.update(status="retired")
    before = list(StoredPuzzle.objects.order_by("pk").values())
    load_starter_banks(per_bank=3)
    assert list(StoredPuzzle.objects.order_by("pk").values()) == before
    assert set(Bank.objects.values_list("target", flat=True)) == {7}
