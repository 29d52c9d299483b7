"""What retiring, editing, auditing and exporting do to one another, and what the curator is told."""

from datetime import date

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from puzzles.banks import curating, schedule
from puzzles.banks.catalogue import find
from puzzles.feedback.reports import file_report
from puzzles.jobs import auditing
from puzzles.kinds.registry import encode
from puzzles.models import Bank, Daily, StoredPuzzle
from tests.puzzles.admin.desk import DESK, PUZZLES, act, set_status
from tests.puzzles.catalogue import admit, bank, finish, spare, starters

TODAY, NEXT_MONDAY = date(2027, 3, 1), date(2027, 3, 8)
MONDAYS = "5-easy"


def daily_on(day):
    stored = admit(spare(preset=MONDAYS), bank(MONDAYS, "daily")).stored
    return Daily.objects.create(series="futoshiki", day=day, puzzle=stored).puzzle


def edit(desk, stored, puzzle):
    return desk.post(f"{PUZZLES}{stored.pk}/edit/", {"bank": stored.bank_id, "text": encode(puzzle)}, follow=True)


def audit_with_code(stored, code):
    StoredPuzzle.objects.filter(pk=stored.pk).update(code=code)
    finish(auditing.start_audit(stored.bank))
    stored.refresh_from_db()


@pytest.mark.parametrize("holds_for_review", [False, True])
def test_an_edited_daily_keeps_its_day(desk, holds_for_review):
    old, edited = daily_on(NEXT_MONDAY), spare(1, MONDAYS)
    Bank.objects.update(holds_for_review=holds_for_review)
    assertContains(desk.get(f"{PUZZLES}{old.pk}/edit/"), "takes over as the daily for 8 March")
    page = edit(desk, old, edited)
    assertContains(page, "is now the Daily Futoshiki for 8 March")
    assertNotContains(page, "no longer")
    schedule.fill_schedule()
    assert Daily.objects.get(day=NEXT_MONDAY).puzzle == find(edited)
    assert find(old.puzzle).status == "retired"
    assertContains(edit(desk, old, edited), "This edit was already saved")


def test_a_second_edit_from_a_stale_tab_is_refused_and_names_the_first(desk):
    old, first, second = daily_on(NEXT_MONDAY), spare(1, MONDAYS), spare(2, MONDAYS)
    edit(desk, old, first)
    page = desk.post(f"{PUZZLES}{old.pk}/edit/", {"text": encode(second)})
    for words in ["Nothing was saved", f"puzzle {find(first).pk} took its place", encode(second)]:
        assertContains(page, words)
    assert find(second) is None


def test_an_edit_that_does_not_suit_the_day_is_refused(desk):
    old = daily_on(NEXT_MONDAY)
    assertContains(desk.post(f"{PUZZLES}{old.pk}/edit/", {"text": encode(spare())}), "Wrong size or level")
    assert Daily.objects.get().puzzle == old


def test_an_edit_leaves_a_begun_day_its_puzzle_and_says_so(desk):
    old = daily_on(TODAY)
    assertContains(desk.get(f"{PUZZLES}{old.pk}/edit/"), "stays the daily for 1 March")
    assertContains(edit(desk, old, spare(1, MONDAYS)), "everyone still gets it")
    assert schedule.daily_code("futoshiki", TODAY) == old.code


def test_retiring_todays_daily_says_that_everyone_still_gets_it(desk):
    stored = daily_on(TODAY)
    report = file_report(stored.puzzle, "other", "")
    page = act(desk, f"{DESK}report/", "retire_and_close", [report])
    assertContains(page, f"{stored} is still the Daily Futoshiki for 1 March")
    for path in ["report/", "daily/", "storedpuzzle/", f"storedpuzzle/{stored.pk}/change/"]:
        assertContains(desk.get(DESK + path), "veryone still gets it", count=1)


def test_retiring_a_future_daily_says_that_its_day_gets_another(desk):
    assertContains(set_status(desk, daily_on(NEXT_MONDAY), "retire"), "is no longer the Daily Futoshiki for 8 March")


def test_the_swap_page_opens_each_puzzle_and_says_where_the_old_one_goes(desk):
    old, new = daily_on(NEXT_MONDAY), admit(spare(1, MONDAYS), bank(MONDAYS, "daily")).stored
    swap = f"{DESK}daily/futoshiki/on/{NEXT_MONDAY}/"
    assertContains(desk.get(swap), f'href="{PUZZLES}{new.pk}/change/"')
    assertContains(desk.post(swap, {"puzzle": new.pk}, follow=True), f"{old} is back in its bank")
    assertContains(desk.post(swap, {"puzzle": new.pk}, follow=True), f"{new} is the Daily Futoshiki")


@pytest.mark.parametrize("retired_first", [True, False])
def test_a_retirement_outlasts_a_failed_audit_and_a_repair(desk, curator, stored, retired_first):
    code = stored.code
    if not retired_first:
        audit_with_code(stored, "f1!")
        assertContains(desk.get(f"{PUZZLES}{stored.pk}/change/"), ">Retire<")
    set_status(desk, stored, "retire")
    audit_with_code(stored, "f1!")
    page = set_status(desk, stored, "restore")
    assertContains(page, "left out of play, because it failed its audit")
    assertNotContains(page, ">Restore<")
    assert list(desk.get(PUZZLES, {"audit": "failed"}).context["cl"].result_list) == [stored]

    audit_with_code(stored, code)
    assert (stored.status, stored.status_changed_by, stored.fault) == ("retired", curator, "")
    assertContains(set_status(desk, stored, "restore"), "Restored 1 puzzle.")


def test_an_audit_keeps_a_retirement_made_during_its_batch(desk, curator):
    bank().puzzles.update(status="faulty", fault="Unreadable")
    job = auditing.start_audit(bank())
    findings = auditing.work(job, lambda: False)
    curating.retire(bank().puzzles.all(), curator)
    auditing.save(job, findings)
    assert set(bank().puzzles.values_list("status", "audited_at")) == {("retired", timezone.now())}


def test_a_failed_audit_takes_a_begun_day_from_a_retired_puzzle_too(desk):
    stored = daily_on(TODAY)
    set_status(desk, stored, "retire")
    audit_with_code(stored, "f1!")
    assert not Daily.objects.exists()


def test_an_export_holds_what_is_in_play_unless_asked_otherwise(desk):
    rows = [find(puzzle) for puzzle in starters()[:3]]
    for row, status in zip(rows, ["published", "retired", "review"], strict=True):
        StoredPuzzle.objects.filter(pk=row.pk).update(status=status)
    export = f"{DESK}bank/{bank().pk}/export/"
    for in_play in [desk.get(export), act(desk, PUZZLES, "export", rows)]:
        assert in_play.getvalue().decode().split() == [rows[0].code]
    for everything in [desk.get(export, {"status": "all"}), act(desk, PUZZLES, "export_all", rows)]:
        assert everything.getvalue().decode().split() == [row.code for row in rows]
    assertContains(act(desk, PUZZLES, "export", rows[1:]), "nothing was exported")
    assertContains(desk.get(f"{DESK}bank/{bank().pk}/change/"), "Export all, with 2 not in play")
