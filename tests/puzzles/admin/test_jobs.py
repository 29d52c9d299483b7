import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from puzzles.jobs import running
from puzzles.jobs.filling import start_fill
from puzzles.jobs.importing import start_import
from puzzles.jobs.routine import top_up_banks
from puzzles.kinds.registry import KINDS, encode
from puzzles.models import Bank, Job, WorkerHeartbeat
from tests.processes import at_once
from tests.puzzles.admin.desk import DESK, act
from tests.puzzles.catalogue import bank, finish, spare, starters

HTMX = {"HX-Request": "true"}
THREE_NEW = "\n".join(encode(spare(index)) for index in range(3))


@pytest.fixture(autouse=True)
def one_puzzle_to_a_batch(monkeypatch):
    fresh = iter(starters()[3:])
    monkeypatch.setattr(KINDS["futoshiki"], "generate", lambda preset, random: next(fresh))
    monkeypatch.setattr(running, "BATCH_SECONDS", 0)


@pytest.fixture
def dry_run(desk):
    return start_import(bank(), "club.txt", THREE_NEW, dry_run=True)


@pytest.fixture
def top_up(desk):
    Bank.objects.exclude(pk=bank().pk).update(target=0)
    top_up_banks()
    return Job.objects.get()


def page_of(desk, job):
    return desk.get(f"{DESK}job/{job.pk}/change/")


def press(desk, job, button):
    page = desk.post(f"{DESK}job/{job.pk}/{button}/", follow=True)
    job.refresh_from_db()
    return page


def set_target(desk, target):
    return desk.post(f"{DESK}bank/{bank().pk}/change/", {"target": target}, follow=True)


def test_a_dry_run_that_was_cancelled_imports_nothing_until_it_is_finished(desk, dry_run):
    assert [running.run_batch(dry_run.pk, batch).kept for batch in (0, 1)] == [0, 1]
    page = press(desk, dry_run, "cancel")
    assertNotContains(page, "/confirm/")
    assertContains(page, "cannot be imported yet")
    assertContains(press(desk, dry_run, "confirm"), "Nothing was imported")
    assert Job.objects.get() == dry_run

    press(desk, dry_run, "retry")
    page = page_of(desk, finish(dry_run))
    assertContains(page, "Import 3 new puzzles")
    assertContains(page, "are published at once")


def test_a_dry_run_is_imported_once_and_then_leads_to_its_import(desk, dry_run):
    finish(dry_run)
    assert press(desk, dry_run, "confirm").redirect_chain == press(desk, dry_run, "confirm").redirect_chain
    assert finish(Job.objects.get(dry_run=False)).kept == 3
    assertNotContains(page_of(desk, dry_run), "/confirm/")
    assertContains(page_of(desk, dry_run), "See the import")


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_a_form_that_arrives_twice_at_once_starts_one_job(desk, dry_run):
    finish(dry_run)

    def send(path, form):
        client = Client()
        client.cookies = desk.cookies
        file = SimpleUploadedFile("more.txt", THREE_NEW.encode())
        return client.post(f"{DESK}job/{path}/", form | {"file": file}).url

    forms = {"generate": {"bank": bank().pk, "count": 5, "minutes": 2}, "audit": {"bank": ""}, "import": {}}
    for path, form in (forms | {f"{dry_run.pk}/confirm": {}}).items():
        assert len(set(at_once(*[lambda path=path, form=form: send(path, form)] * 2))) == 1
    assert Job.objects.active().count() == 4


@pytest.mark.parametrize("retried", [False, True])
@pytest.mark.parametrize(("target", "held"), [(6, 6), (1, 4)])
def test_a_top_up_stops_at_a_lowered_target(desk, top_up, target, held, retried):
    running.run_batch(top_up.pk, 0)
    if retried:
        press(desk, top_up, "cancel")
        press(desk, top_up, "retry")
    set_target(desk, target)
    assert (finish(top_up).status, bank().puzzles.count()) == ("done", held)
    assertContains(page_of(desk, top_up), "the bank is at its target")


def test_a_count_that_a_curator_asked_for_goes_beyond_the_target(desk):
    assertContains(set_target(desk, 1), "No puzzle is removed")
    assert finish(start_fill(bank(), 2)).kept == 2


def test_the_rest_after_a_cancelled_top_up_is_told_everywhere_and_a_retry_ends_it(desk, top_up):
    told = f"will not top up {bank()} until 2 March, 09:00 UTC"
    assertContains(act(desk, f"{DESK}job/", "cancel", [top_up]), told)
    for page in [page_of(desk, top_up), desk.get(f"{DESK}bank/{bank().pk}/change/"), set_target(desk, 90)]:
        assertContains(page, told)
    assertContains(desk.get(f"{DESK}bank/"), "No top-up until", count=1)
    press(desk, top_up, "retry")
    assertNotContains(desk.get(f"{DESK}bank/"), "No top-up until")
    assertContains(press(desk, top_up, "cancel"), "the workers will still top it up")


def test_a_button_that_comes_too_late_says_so(desk):
    job = finish(start_fill(bank(), 1))
    assertContains(press(desk, job, "cancel"), "1 job had already ended.")
    assertContains(press(desk, job, "retry"), "1 job needs no retry")


def test_a_jobs_progress_says_when_no_worker_is_running(desk, top_up):
    progress = f"{DESK}job/{top_up.pk}/progress/"
    assertContains(desk.get(progress, headers=HTMX), "waiting for a worker")
    WorkerHeartbeat.beat()
    assertNotContains(desk.get(progress, headers=HTMX), "a worker")


def test_after_a_sign_out_a_fragment_reloads_its_page(desk, top_up, stored):
    desk.logout()
    for path in [f"job/{top_up.pk}/progress", f"storedpuzzle/{stored.pk}/path", f"storedpuzzle/{stored.pk}/path/0"]:
        reply = desk.get(f"{DESK}{path}/", headers=HTMX)
        assert (reply["HX-Refresh"], reply.content) == ("true", b"")
