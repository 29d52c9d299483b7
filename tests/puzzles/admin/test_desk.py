from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from puzzles.banks import schedule
from puzzles.banks.catalogue import find
from puzzles.feedback.reports import file_report
from puzzles.feedback.tallies import count_finish
from puzzles.jobs.auditing import start_audit
from puzzles.jobs.filling import start_fill
from puzzles.jobs.importing import start_import
from puzzles.kinds.registry import KINDS, encode
from puzzles.models import Daily, Job, Report, StoredPuzzle, Tally, WorkerHeartbeat
from tests.puzzles.admin.desk import DESK, PUZZLES, act
from tests.puzzles.catalogue import NO_SOLUTION, bank, finish, spare, starters, stock_daily_banks, turned

MARKUP = "<img src=x>"


@pytest.fixture
def pages(stored):
    job = start_fill(bank(), 1)
    return [
        *(f"{DESK}{name}/" for name in ["bank", "storedpuzzle", "daily", "job", "report", "daytally"]),
        *(f"{DESK}bank/{stored.bank_id}/{name}/" for name in ["change", "export"]),
        *(f"{PUZZLES}{stored.pk}/{name}/" for name in ["change", "edit", "history", "path", "path/0"]),
        *(f"{DESK}job/{name}/" for name in ["generate", "import", "audit", f"{job.pk}/change", f"{job.pk}/progress"]),
        f"{PUZZLES}add/",
        f"{DESK}daily/futoshiki/on/2100-01-01/",
    ]


def listed(desk, **query):
    return set(desk.get(PUZZLES, query).context["cl"].result_list)


def test_every_page_opens_for_a_curator_and_for_nobody_else(desk, pages, django_user_model):
    clerk = Client()
    clerk.force_login(django_user_model.objects.create_user("clerk", is_staff=True))
    for page in pages:
        assert [client.get(page).status_code for client in (desk, clerk, Client())] == [200, 403, 302], page


def test_a_curator_can_touch_no_account_and_delete_nothing(desk, curator, stored):
    allowed = curator.get_all_permissions()
    assert {name for name in allowed if not name.startswith("puzzles.")} == {
        "play.view_puzzleset",
        "play.change_puzzleset",
    }
    assert not [name for name in allowed if "delete" in name]
    assert desk.get("/admin/auth/group/").status_code == 403
    assert desk.post(f"{PUZZLES}{stored.pk}/delete/", {"post": "yes"}).status_code == 403


def test_a_change_needs_a_post_with_its_token(desk, curator, stored):
    careless = Client(enforce_csrf_checks=True)
    careless.force_login(curator)
    job = start_fill(bank(), 1)
    for url in [
        f"{PUZZLES}{stored.pk}/status/",
        *(f"{DESK}job/{job.pk}/{verb}/" for verb in ["cancel", "retry", "confirm"]),
    ]:
        assert careless.post(url).status_code == 403
        # As after signing in again.
        page = desk.get(url, follow=True)
        assert page.redirect_chain[-1][0].endswith("/change/")
        assertContains(page, "Nothing was done")
    assert Job.objects.get().status == job.status
    assert desk.post(f"{PUZZLES}{stored.pk}/status/", {"change": "burn"}).status_code == 400


@pytest.mark.parametrize(
    "page",
    ["daily/?month=soon", "daily/?month=9999-12", "daily/?series=4x4", "daily/futoshiki/on/x/", "job/x/change/"],
)
def test_a_mistyped_address_is_not_found(desk, page):
    assert desk.get(DESK + page).status_code == 404


def test_the_desk_says_when_no_worker_is_running(desk, time_machine):
    WorkerHeartbeat.beat()
    assertNotContains(desk.get("/admin/"), "No worker is running")
    time_machine.shift(timedelta(minutes=2))
    assertContains(desk.get("/admin/"), "No worker is running")


def test_the_curator_is_told_of_a_borrowed_daily(desk):
    assertNotContains(desk.get("/admin/"), "borrowed")
    schedule.daily_code("futoshiki", timezone.now().date())
    assertContains(desk.get("/admin/"), "borrowed its puzzle")
    assertContains(desk.get(f"{DESK}daily/"), "Borrowed", count=1)


def test_the_overview_shows_stock_review_failures_and_the_last_audit(desk, stored):
    bank().puzzles.update(status="review")
    StoredPuzzle.objects.filter(pk=stored.pk).update(code="f1!")
    finish(start_audit(bank()))
    page = desk.get(f"{DESK}bank/")
    for text in [">0</a> of 80", "2 to review", "1 failed", "minutes ago"]:
        assertContains(page, text, count=1)


def test_a_damaged_puzzle_can_still_be_listed_opened_and_edited(desk, stored):
    StoredPuzzle.objects.filter(pk=stored.pk).update(code="f1!")
    finish(start_audit(bank()))
    assertContains(desk.get(PUZZLES, {"status__exact": "faulty"}), "Unreadable")
    assertContains(desk.get(f"{PUZZLES}{stored.pk}/change/"), "took this puzzle out of play")
    assertContains(desk.get(f"{PUZZLES}{stored.pk}/edit/"), "f1!")


def test_puzzles_are_filtered_by_level_technique_and_how_they_play(desk):
    hard = bank("5-hard")
    finish(start_audit(hard))
    assert listed(desk, level="hard", bank__id__exact=hard.pk) == set(hard.puzzles.all())
    assert not listed(desk, level="easy", bank__id__exact=hard.pk)
    finish(start_audit(bank("5-expert")))
    with_what_ifs = {row for row in StoredPuzzle.objects.all() if "what-if" in row.techniques.split()}
    assert listed(desk, technique="futoshiki.what-if") == with_what_ifs != set()
    assert listed(desk, technique="futoshiki.long-what-if") == set(bank("5-expert").puzzles.all())
    assert listed(desk, level="expert") >= set(bank("5-expert").puzzles.all())
    slow, *usual = hard.puzzles.all()
    for row, seconds in zip([slow, *usual], [900, 100, 110], strict=True):
        Tally.objects.create(puzzle=row, finishes=10, timed=10, median_seconds=seconds)
    assert listed(desk, plays="harder") == {slow}


def test_a_puzzle_is_found_by_its_number_or_any_versions_link(desk, stored):
    assert (
        listed(desk, q=stored.pk) == listed(desk, q=f"http://localhost/p/{encode(turned(stored.puzzle))}/") == {stored}
    )
    assert not listed(desk, q="nonsense")


def test_a_puzzles_page_gives_its_finishes_median_and_share_of_assisted_solves(desk, stored):
    for seconds, assisted in [(30, False), (45, False), (50, False), (99, True)]:
        count_finish(stored.puzzle, str(seconds), seconds, assisted)
    for page in [desk.get(f"{PUZZLES}{stored.pk}/change/"), desk.get(PUZZLES, {"q": stored.pk})]:
        for text in [">4<", ">0:45<", ">25%<"]:
            assertContains(page, text)


def test_a_jobs_times_are_written_as_a_boards_clock_writes_them(desk):
    job = start_fill(bank(), 1, time_limit=5400, seconds_worked=67.9)
    assertContains(desk.get(f"{DESK}job/{job.pk}/change/"), "1:07 of at most 1:30:00")


def test_the_desk_leads_to_the_sites_own_sign_out(desk):
    page = desk.get("/admin/")
    assertContains(page, '<a href="/accounts/logout/">Sign out</a>')
    assertNotContains(page, "Log out")


def test_the_solving_path_has_a_move_for_each_empty_square(desk, stored):
    empty = stored.puzzle.givens.count(0)
    assertContains(desk.get(f"{PUZZLES}{stored.pk}/path/"), "<details", count=empty)
    assertContains(desk.get(f"{PUZZLES}{stored.pk}/path/{empty - 1}/"), "<svg")
    assert desk.get(f"{PUZZLES}{stored.pk}/path/{empty}/").status_code == 404


def test_retiring_and_restoring_in_bulk_record_who_and_spare_the_originals(desk, curator):
    original = bank("", "originals").puzzles.first()
    page = act(desk, PUZZLES, "retire", [*bank().puzzles.all(), original])
    assertContains(page, "Retired 3 puzzles")
    assertContains(page, "1 puzzle was left unchanged, because the originals")
    assert set(bank().puzzles.values_list("status", "status_changed_by")) == {("retired", curator.pk)}
    assertContains(act(desk, PUZZLES, "restore", bank().puzzles.all()), "Restored 3 puzzles")
    assert LogEntry.objects.filter(user=curator).count() == 6
    assert desk.post(f"{PUZZLES}{original.pk}/edit/", {"text": encode(spare())}).status_code == 403
    assert desk.post(f"{DESK}bank/{original.bank_id}/change/", {"target": 30}).status_code == 403


def test_editing_makes_a_new_puzzle_and_retires_the_old(desk, stored):
    desk.post(f"{PUZZLES}{stored.pk}/edit/", {"bank": bank().pk, "text": KINDS["futoshiki"].write_grid(spare())})
    assert (find(spare()).replaces, find(spare()).status) == (stored, "published")
    assert (find(starters()[0]).code, find(starters()[0]).status) == (stored.code, "retired")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NO_SOLUTION, "No solution"),
        (encode(turned(starters()[1])), "Duplicate: puzzle"),
        ("4#123", "Unreadable: line 1"),
        ("https://puzz.link/p?walllogic/3/2/2j1", "The rules differ"),
        (f"{encode(spare())}\n{encode(spare(1))}", "more here than one puzzle"),
    ],
)
def test_a_refused_edit_names_the_cause_keeps_the_text_and_changes_nothing(desk, stored, text, cause):
    page = desk.post(f"{PUZZLES}{stored.pk}/edit/", {"text": text})
    assertContains(page, cause)
    assertContains(page, text)
    assert list(bank().puzzles.values_list("status", flat=True)) == ["published"] * 3


def test_a_banks_export_is_a_file_of_its_codes(desk):
    response = desk.get(f"{DESK}bank/{bank().pk}/export/")
    assert response["Content-Disposition"] == 'attachment; filename="futoshiki-4x4-easy.txt"'
    assert response.getvalue().decode().split() == [encode(puzzle) for puzzle in starters()[:3]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"x" * (10 * 2**20 + 1), "larger than 10 MB"), (b"4\0:", "line 1: this is not UTF-8")],
    ids=["too large", "NUL"],
)
def test_a_file_that_cannot_be_stored_starts_no_job(desk, content, cause):
    assertContains(desk.post(f"{DESK}job/import/", {"file": SimpleUploadedFile("file.txt", content)}), cause)
    assert not Job.objects.exists()


def test_a_job_can_be_cancelled_and_retried_from_its_page(desk):
    desk.post(f"{DESK}job/generate/", {"bank": bank().pk, "count": 5, "minutes": 2})
    job = Job.objects.get(goal=5, time_limit=120)
    assertContains(desk.post(f"{DESK}job/{job.pk}/cancel/", follow=True), "Cancelled")
    assertContains(desk.post(f"{DESK}job/{job.pk}/retry/", follow=True), "Queued")


def test_a_begun_day_cannot_be_swapped(desk):
    stock_daily_banks(10)
    schedule.fill_schedule(1)
    today = timezone.now().date()
    before = Daily.objects.get(series="futoshiki", day=today).puzzle
    other = schedule.candidates("futoshiki", today).first()
    assertContains(desk.post(f"{DESK}daily/futoshiki/on/{today}/", {"puzzle": other.pk}), "its puzzle is fixed")
    assert Daily.objects.get(series="futoshiki", day=today).puzzle == before


def test_a_report_can_be_closed_with_its_puzzle_retired(desk, stored, curator):
    reports = [file_report(stored.puzzle, "broken", ""), file_report(spare(), "other", "")]
    assertContains(desk.get(f"{DESK}report/?state=open"), "Not in any bank")
    act(desk, f"{DESK}report/?state=open", "retire_and_close", reports)
    assert find(stored.puzzle).status == "retired"
    assert [report.closed_by for report in Report.objects.all()] == [curator] * 2


def test_markup_in_a_report_or_a_files_name_stays_text(desk, stored):
    file_report(stored.puzzle, "other", MARKUP)
    job = finish(start_import(None, MARKUP, MARKUP))
    for url in [
        f"{DESK}report/",
        f"{PUZZLES}{stored.pk}/change/",
        f"{DESK}job/",
        f"{DESK}job/{job.pk}/change/",
        "/admin/",
    ]:
        page = desk.get(url)
        assertContains(page, "&lt;img src=x&gt;")
        assertNotContains(page, MARKUP)
