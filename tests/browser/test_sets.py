import pytest
from django.test import Client
from playwright.sync_api import expect

from accounts.models import User
from play.models import PuzzleSet, Room, SetReport, SetTally
from tests.browser.player import SMALL_PHONE
from tests.play.sets.samples import CODES, SEVERAL, SMALLEST, at, set_of, stored

A, B, C = CODES[:3]


@pytest.fixture
def teacher(site):
    return User.objects.create(username="teacher")


@pytest.fixture
def week(teacher):
    return set_of(teacher, A, B, C)


@pytest.fixture
def owner(player, site, teacher):
    client = Client()
    client.force_login(teacher)
    player.page.context.add_cookies([{"name": "sessionid", "value": client.cookies["sessionid"].value, "url": site}])
    return player


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def expect_words(player, words):
    expect(player.page.get_by_text(words).first).to_be_visible()


def edit(player, puzzle_set):
    player.page.goto(at(puzzle_set, "edit/"), wait_until="networkidle")
    return player


def test_a_member_makes_a_set_and_opens_a_room_on_it(owner):
    page = owner.page
    page.goto("/play/")
    page.get_by_role("link", name="Sets").click()
    link(owner, "New set").click()
    page.get_by_label("Title").fill("Week 3")
    owner.expect_accessible()
    owner.button("Create set").dblclick()

    page.get_by_label("How many").fill("2")
    owner.button("Add from this level").dblclick()
    expect(page.get_by_role("heading", name="2 puzzles")).to_be_visible()
    pasted = page.get_by_label("Puzzles", exact=True)
    pasted.fill(f"{SMALLEST}\n{SEVERAL}")
    page.get_by_label("Or upload a file").set_input_files({"name": "a.txt", "mimeType": "", "buffer": A.encode()})
    owner.button("Check and add").click()
    expect(page.locator(".set-verdicts li")).to_contain_text(["Added.", "several solutions", "In the file"])
    expect(pasted).to_have_value(f"{SMALLEST}\n{SEVERAL}")
    owner.expect_accessible()

    link(owner, "View the set").click()
    owner.button("Open a room").dblclick()
    page.wait_for_url("**/rooms/*/")
    assert len(PuzzleSet.objects.get().items) == len(Room.objects.get().puzzles) == 4


def test_the_keyboard_keeps_its_place_while_puzzles_are_moved_titled_and_removed(owner, week):
    edit(owner, week).button("Move down puzzle 1").focus()
    for position in (2, 3):
        owner.press("Enter")
        expect(owner.button(f"Move down puzzle {position}")).to_be_focused()
        expect(owner.page.locator(".htmx-settling, .htmx-added")).to_have_count(0)

    owner.button("Edit puzzle 3").click()
    dialog = owner.page.get_by_role("dialog")
    dialog.get_by_label("Title").fill("First")
    dialog.get_by_label("Position").fill("1")
    owner.expect_accessible()
    owner.press("Enter")
    expect(owner.button("Edit puzzle 1")).to_be_focused()

    owner.button("Remove puzzle 1").click()
    expect(owner.button("Undo")).to_be_focused()
    owner.button("Undo").click()
    expect_words(owner, "1. First")
    assert stored(week).codes == [A, B, C]


def test_a_double_tap_does_not_move_the_puzzle_that_has_come_under_the_finger(owner, week):
    edit(owner, week).button("Move down puzzle 1").click()
    expect_words(owner, "Moved to position 2.")
    owner.page.wait_for_function("!document.querySelector('.htmx-settling, .htmx-added')")
    owner.page.mouse.down(click_count=2)
    owner.page.mouse.up(click_count=2)
    owner.button("Remove puzzle 3").click()
    expect(owner.button("Undo")).to_be_visible()
    assert stored(week).codes == [B, A]


def test_a_second_tab_undoes_nothing_of_the_first(owner, week):
    stale = edit(owner.new_tab(), week)
    edit(owner, week).button("Remove puzzle 2").click()
    expect_words(owner, "was removed")
    for tab, title, words in [(owner, "Week 4", "Saved."), (stale, "Week 5", "changed in another tab")]:
        tab.page.get_by_label("Title", exact=True).fill(title)
        tab.button("Save").click()
        expect(tab.page.locator("#details")).to_contain_text(words)
    stale.button("Move up puzzle 3").click()
    expect_words(stale, "This set had changed")
    assert (stored(week).title, stored(week).codes) == ("Week 4", [A, C])
    stale.button("Save").click()
    expect(stale.page.get_by_role("heading", name="Week 5")).to_be_visible()


def test_typed_text_stays_when_the_network_has_gone(owner, week):
    edit(owner, week).page.get_by_label("Byline").fill("Ms Ash")
    owner.page.context.set_offline(True)
    owner.button("Save").click()
    expect(owner.page.locator("#details [role=alert]")).not_to_be_empty()
    owner.button("Remove puzzle 1").click()
    expect(owner.page.locator("#set-status")).not_to_be_empty()
    owner.page.context.set_offline(False)
    owner.button("Save").click()
    expect(owner.page.locator("#details")).to_contain_text("Saved.")
    assert (stored(week).byline, stored(week).codes) == ("Ms Ash", [A, B, C])


def test_a_guest_plays_with_ticks_and_next_and_an_edit_costs_no_game(teacher, phone, owner):
    found = set_of(teacher, SMALLEST, A)
    phone.page.goto(at(found))
    link(phone, "Start").click()
    phone.ready().solve_by_digits()
    phone.swap(link(phone, "Next"))
    phone.squares.nth(phone.squares.all_text_contents().index("")).focus()
    phone.press("1")
    begun = phone.board()

    edit(owner, found).button("Move up puzzle 2").click()
    expect_words(owner, "Moved to position 1.")
    phone.page.goto(at(found))
    expect_words(phone, "1 of 2 solved")
    expect(phone.page.locator(".set-state")).to_contain_text(["so far", "Solved in"])
    phone.expect_accessible()
    phone.wait_until(SetTally.objects.exists)
    link(owner, "View the set").click()
    expect_words(owner, "Finished once")

    link(phone, "Continue").click()
    phone.ready().expect_board(begun)
    link(owner, "Edit").click()
    owner.button("Delete this set").click()
    owner.button("Delete for good").click()
    expect_words(owner, "You have none yet.")
    phone.reload().expect_board(begun)


def add_to_a_set(player, path):
    player.page.set_viewport_size(SMALL_PHONE["viewport"])
    player.open(path).button("More").click()
    player.button("Add to a set").click()


def test_any_board_adds_its_puzzle_to_a_set(owner, week, cases):
    add_to_a_set(owner, cases.path)
    choice = owner.page.get_by_role("button", name="Week 3")
    expect(choice).to_be_visible()
    owner.expect_accessible()
    choice.click()
    expect_words(owner, "This is now puzzle 4")
    owner.button("Done").click()
    expect(owner.page.get_by_role("dialog")).to_have_count(0)
    assert stored(week).codes[3] == cases.code


def test_a_guest_is_asked_to_sign_in_and_would_come_back_to_the_same_daily(player):
    add_to_a_set(player, "/daily/4x4/")
    sign_in = player.page.get_by_role("dialog").get_by_role("link", name="Sign in")
    expect(sign_in).to_have_attribute("href", "/accounts/login/?next=/" + player.page.url.split("/", 3)[3])


def test_a_guest_reports_a_set(player, week):
    player.page.goto(at(week))
    player.button("Report this set").click()
    player.page.get_by_label("What is wrong?").fill("It is rude.")
    player.expect_accessible()
    player.button("Send report").click()
    expect_words(player, "A curator will look at this set.")
    assert SetReport.objects.get().text == "It is rude."


def test_a_long_set_draws_its_later_pictures_as_they_come_into_view(player, teacher):
    player.page.goto(at(set_of(teacher, *CODES[:100])))
    last = player.page.locator(".set-picture").last
    expect(last).to_be_empty()
    last.scroll_into_view_if_needed()
    expect(last.locator("svg")).to_be_visible()


def test_the_longest_words_fit_the_smallest_phone(owner, teacher):
    found = set_of(teacher, title="W" * 80, byline="W" * 80, description="W" * 1000)
    found.items = [{"code": A, "title": "W" * 80}]
    found.save()
    owner.page.set_viewport_size(SMALL_PHONE["viewport"])
    for path in ("/sets/", at(found), at(found, "edit/"), at(found, f"p/{A}/"), f"/rooms/open/{found.key}/"):
        owner.page.goto(path, wait_until="networkidle")
        owner.expect_no_sideways_scroll()
        owner.expect_accessible()
