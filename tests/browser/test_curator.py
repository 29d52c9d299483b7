import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from puzzles.banks.catalogue import find
from puzzles.feedback.reports import file_report
from puzzles.kinds.registry import KINDS, encode
from puzzles.models import Bank, Daily, Job, WorkerHeartbeat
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
    page.get_by_role("link", name="Open puzzle").last.click()
    expect(page.get_by_role("img", name="The solution")).to_be_visible()
    page.go_back()
    page.get_by_role("radio").last.check()
    press(page, "Schedule it")
    expect(page.get_by_text("Chosen by fern")).to_be_visible()


@pytest.mark.processes
def test_a_curators_day(at_the_desk, time_machine):
    # So that the worker has nothing of its own to do.
    Bank.objects.update(target=0)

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
    for path in [
        "bank",
        "daily",
        "daytally",
        "report",
        f"storedpuzzle/{stored.pk}/change",
        f"job/{job.pk}/change",
        "job/import",
    ]:
        curator.page.goto(f"/admin/puzzles/{path}/")
        curator.expect_no_sideways_scroll()
        curator.expect_accessible()


@pytest.mark.parametrize("width", [360, 768, 820, 1024, 1280])
def test_a_reports_text_has_room_at_every_width(at_the_desk, width):
    stored = find(starters()[0])
    file_report(stored.puzzle, "help", "The hint in the second row made no sense to me. " * 10)
    curator = at_the_desk(viewport={"width": width, "height": 900})
    for path in ["report", f"storedpuzzle/{stored.pk}/change"]:
        curator.page.goto(f"/admin/puzzles/{path}/")
        text = curator.page.locator(".field-text").bounding_box()
        assert text["width"] >= 260
        assert text["x"] + text["width"] <= width


def test_a_jobs_page_follows_the_worker_the_connection_and_a_sign_out(at_the_desk, client):
    WorkerHeartbeat.beat()
    page = at_the_desk().page
    page.goto(f"/admin/puzzles/job/{Job.objects.create(task='fill', bank=bank(), goal=5).pk}/change/")
    WorkerHeartbeat.objects.all().delete()
    expect(page.get_by_text("This job is waiting for a worker")).to_be_visible()
    WorkerHeartbeat.beat()
    expect(page.get_by_text("No worker is running")).to_be_hidden()

    for offline in (True, False):
        page.context.set_offline(offline)
        expect(page.get_by_text("The site did not answer")).to_be_visible(visible=offline)

    client.logout()
    expect(page).to_have_url(re.compile("/accounts/login/.*job"))


def test_a_double_press_does_its_work_once(at_the_desk):
    stored = find(starters()[0])
    curator = at_the_desk()
    page = curator.page
    page.goto(f"/admin/puzzles/storedpuzzle/{stored.pk}/change/")
    press(page, "Retire")
    # The second click of a slow double click, on the button that has taken the first one's place.
    curator.button("Restore").hover()
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.reload()
    assert find(stored.puzzle).status == "retired"

    page.goto(f"/admin/puzzles/job/generate/?bank={bank().pk}")
    stopped = page.evaluate("""() => {
        const stopped = [], button = document.querySelector('.desk-form button');
        addEventListener('submit', event => stopped.push(event.defaultPrevented));
        button.click();
        button.click();
        return stopped;
    }""")
    expect(page.get_by_text("Queued")).to_be_visible()
    assert (stopped, len(posts)) == ([False, True], 1)


def test_the_list_takes_another_action_straight_after_an_export(at_the_desk):
    page = at_the_desk().page
    page.goto(f"/admin/puzzles/storedpuzzle/?bank__id__exact={bank().pk}")
    page.get_by_label("Select all objects on this page").check()
    page.get_by_role("combobox", name="Action").select_option("Export those in play")
    with page.expect_download():
        press(page, "Go")
    page.get_by_role("combobox", name="Action").select_option("Retire")
    press(page, "Go")
    expect(page.get_by_text("Retired 3 puzzles.")).to_be_visible()
