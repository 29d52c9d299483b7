import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.banks.catalogue import find
from puzzles.feedback.reports import file_report
from puzzles.kinds.registry import KINDS, encode
from puzzles.models import Bank, Daily, Job, StoredPuzzle
from tests.browser.player import PHONE
from tests.clocks import NOON
from tests.processes import beat, worker
from tests.puzzles.catalogue import NO_SOLUTION, SEVERAL_SOLUTIONS, bank, spare, starters, turned

WORKER_TIME = 180_000


@pytest.fixture
def at_the_desk(device, site, client, django_user_model):
    def sign_in(**options):
        curator = device(**options)
        curator.page.context.add_cookies([{"name": "sessionid", "value": client.session.session_key, "url": site}])
        curator.page.goto("/admin/")
        return curator

    user = django_user_model.objects.create_user("fern", is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    client.force_login(user)
    return sign_in


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name, exact=True).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click(timeout=WORKER_TIME)


def generate_for_review(page, daily_bank):
    follow(page, "Banks", str(daily_bank))
    page.get_by_label("Hold new puzzles for review").check()
    press(page, "Save and continue editing")
    follow(page, "Generate")
    page.get_by_label("How many").fill("3")
    press(page, "Generate")
    expect(page.get_by_text("Queued")).to_be_visible()


def import_a_messy_file(page):
    lines = ["Puzzles from the club", "", encode(spare()), f'"{encode(turned(spare()))}",', encode(starters()[0])]
    lines += [NO_SOLUTION, SEVERAL_SOLUTIONS, encode(spare(preset="5-easy")), "4#123"]
    follow(page, "Banks", str(bank()), "Import")
    file = {"name": "club.txt", "mimeType": "text/plain", "buffer": "\r\n".join(lines).encode("utf-8-sig")}
    page.get_by_label("File").set_input_files(file)
    press(page, "Start the dry run")
    verdicts = ["New", "line 3 of this file", "Duplicate puzzle", "No solution", "Several", "it is 5×5", "seed"]
    expect(page.locator("td.field-text")).to_contain_text(verdicts, timeout=WORKER_TIME)
    assert find(spare()) is None
    press(page, "Import 1 new puzzle")
    expect(page.get_by_role("link", name="See the puzzles")).to_be_visible(timeout=WORKER_TIME)
    assert find(spare()).bank == bank()


def review_and_publish(curator):
    page = curator.page
    follow(page, "Jobs")
    page.get_by_role("link", name="Generate 3 for").click()
    follow(page, "Review 3 puzzles")
    page.get_by_role("link", name=re.compile(r"^Puzzle \d+")).first.click()
    expect(page.get_by_role("img", name="The solution")).to_be_visible()
    page.locator(".path summary").first.click()
    expect(page.get_by_role("img", name="The board at this step").first).to_be_visible()
    follow(page, "Play")
    curator.ready()
    page.goto("/admin/")
    follow(page, "3 awaiting review")
    page.get_by_label("Select all objects on this page").check()
    page.get_by_role("combobox", name="Action").select_option("Publish")
    press(page, "Go")
    expect(page.get_by_text("Published 3 puzzles.")).to_be_visible()


def schedule_one(page, day):
    follow(page, "Dailies", "Daily Four Winds")
    follow(page, f"Choose for {day.day} {day:%B}")
    page.get_by_role("radio").last.check()
    press(page, "Schedule it")
    expect(page.get_by_text("Chosen by fern")).to_be_visible()


@pytest.mark.processes
def test_a_curators_day(at_the_desk, time_machine):
    # So that the worker has nothing of its own to do.
    Bank.objects.update(target=0)
    StoredPuzzle.objects.update(searched_for_drills=True)
    Job.objects.create(task="audit", status="done", ended_at=timezone.now())

    day = NOON.date() + timedelta(3)
    daily_bank = bank(KINDS["four-winds"].week[day.weekday()], "daily", "four-winds")
    curator = at_the_desk()
    page = curator.page
    expect(page.get_by_text("No worker is running")).to_be_visible()

    generate_for_review(page, daily_bank)
    with worker(), beat():
        expect(page.get_by_role("link", name="Review 3 puzzles")).to_be_visible(timeout=WORKER_TIME)
        expect(page.get_by_text("No worker is running")).to_be_hidden()
        import_a_messy_file(page)
    review_and_publish(curator)
    # Not before, since the worker keeps the real time.
    time_machine.move_to(NOON)
    Session.objects.update(expire_date=NOON + timedelta(1))
    schedule_one(page, day)

    chosen = Daily.objects.get(day=day).puzzle
    follow(page, str(chosen))
    press(page, "Retire")
    expect(page.get_by_text("Retired 1 puzzle.")).to_be_visible()
    expect(page.locator(".facts")).to_contain_text("by fern")
    assert sorted(daily_bank.puzzles.values_list("status", flat=True)) == ["published", "published", "retired"]
    assert not Daily.objects.exists()
    curator.open(f"/p/{chosen.code}/")


def test_the_desks_own_pages_suit_a_phone_in_the_dark(at_the_desk):
    stored = find(starters()[0])
    file_report(stored.puzzle, "other", "A" * 200)
    job = Job.objects.create(task="fill", bank=bank(), goal=5)
    curator = at_the_desk(color_scheme="dark", **PHONE)
    for path in ["bank", "daily", f"storedpuzzle/{stored.pk}/change", f"job/{job.pk}/change", "job/import"]:
        curator.page.goto(f"/admin/puzzles/{path}/")
        curator.expect_no_sideways_scroll()
        curator.expect_accessible()
