import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from playwright.sync_api import expect

from play.models import Participant, Room, RoomGame
from puzzles.starter import starter_codes
from tests.browser.player import PHONE
from tests.play.rooms.classroom import host_of

SMALL = starter_codes("futoshiki", "4-easy")[:2]


@pytest.fixture
def room(site, cases):
    return host_of(cases.code, *SMALL)[1]


@pytest.fixture
def small_room(site):
    return host_of(*SMALL)[1]


def hosting(device, site, room, **options):
    host, client = device(**options), Client()
    client.force_login(room.host)
    host.page.context.add_cookies([{"name": "sessionid", "value": client.cookies["sessionid"].value, "url": site}])
    host.page.goto(room.get_absolute_url())
    return host


def join(player, room):
    player.page.goto("/join/")
    player.page.get_by_label("Code").fill(room.code.lower())
    player.button("Join").dblclick()
    expect(player.page.locator(".saved-mark")).to_contain_text("sent to the host")
    return player.page.locator("[data-nickname]").text_content()


def board(player, room, number=1):
    return player.open(f"/join/{room.code}/{number}/")


def write_a_digit(player):
    player.squares.nth(player.squares.all_text_contents().index("")).focus()
    player.press("1")


def expect_sent(player, words="sent to the host"):
    expect(player.page.locator(".saved-mark")).to_contain_text(words)


def test_a_lesson(device, site, room, cases):
    host, pupil = hosting(device, site, room), device(**PHONE)
    name = join(pupil, room)
    pupil.expect_accessible()
    pupil.expect_no_sideways_scroll()
    pupil.swap(pupil.page.get_by_role("link", name=cases.kind.name).first)
    pupil.play(cases.moves)
    expect(pupil.solved).to_be_visible()
    row = host.page.get_by_role("row", name=name)
    expect(row).to_contain_text("Solved in")
    pupil.swap(pupil.page.get_by_role("link", name="Next: puzzle 2"))
    pupil.expect_accessible()
    pupil.wait_until(lambda: Participant.objects.get().puzzle_number == 2)

    pupil.wait_until(RoomGame.objects.filter(code=SMALL[0], lines=0, clock__gte=4000).exists)

    Participant.objects.update(arrived_at=F("arrived_at") - timedelta(minutes=3))
    expect(row).to_contain_text("Stuck 3 min")
    host.expect_accessible()
    with host.page.expect_popup() as opened:
        host.page.get_by_role("link", name="Show that step").click()
    expect(opened.value.get_by_text("Where to look")).to_be_visible()
    row.get_by_role("link", name=name).click()
    host.page.get_by_label("Name").fill("Ola")
    host.expect_accessible()
    host.button("Rename").click()
    expect_sent(pupil, "Ola")


def test_the_hosts_pages_fit_a_small_phone(device, site, small_room):
    join(device(), small_room)
    host = hosting(device, site, small_room, **PHONE | {"viewport": {"width": 320, "height": 640}})
    here = small_room.get_absolute_url()
    for path in (here, f"{here}projector/", f"{here}people/{Participant.objects.get().pk}/", "/rooms/", "/join/"):
        host.page.goto(path)
        host.expect_no_sideways_scroll()
        host.expect_accessible()


def test_the_host_chooses_the_help_while_a_board_is_open(device, site, room, player):
    host = hosting(device, site, room)
    join(player, room)
    blank = board(player, room).board()
    hint = player.page.locator("[data-help=hint]")
    expect(hint).to_be_visible()

    host.button("Explain without its answer").click()
    expect(hint).to_be_hidden()
    player.press("h", "?", "c", "r")
    player.button("Explain").click()
    player.button("Show why").click()
    expect(player.page.get_by_role("link", name="Learn this")).to_be_visible()
    expect(player.button("Apply")).to_have_count(0)

    host.button("No help").click()
    expect(player.page.get_by_role("link", name="Learn this")).to_be_hidden()
    expect(player.button("Explain")).to_be_hidden()
    assert player.board() == blank
    assert [help["name"] for game in player.saved("game:") for help in game["help"]] == ["nudge", "explanation"]


def test_less_help_hides_rewind_and_switches_tidy_notes_off(device, site, small_room, player):
    host = hosting(device, site, small_room)
    join(player, small_room)
    tidy = board(player, small_room).page.get_by_label("Keep notes tidy")
    tidy.check()
    expect(player.button("Rewind to my first mistake")).to_be_visible()
    host.button("No help").click()
    expect(tidy).to_be_hidden()
    expect(tidy).not_to_be_checked()
    expect(player.button("Rewind to my first mistake")).to_be_hidden()


def test_the_host_locks_the_room_exports_it_and_removes_someone(device, site, small_room, player):
    name = join(player, small_room)
    host = hosting(device, site, small_room)
    host.button("Lock the room").click()
    expect(host.button("Unlock the room")).to_be_visible()
    with host.page.expect_download() as download:
        host.page.get_by_role("link", name="Export CSV").click()
    assert name in download.value.path().read_text()
    host.page.get_by_role("link", name=name).click()
    host.button("Remove from the room").click()
    host.button("Remove").click()
    expect(host.button("Unlock the room")).to_be_visible()
    assert not Participant.objects.exists()


def test_no_move_is_lost_offline_and_the_next_board_opens(device, small_room):
    pupil = device(service_workers="allow")
    join(pupil, small_room)
    last = f"/join/{small_room.code}/2/"
    pupil.wait_until(lambda: pupil.page.evaluate("path => caches.match(path, {ignoreVary: true}).then(Boolean)", last))
    pupil.page.context.set_offline(True)
    pupil.page.context.route("**/*", lambda route: route.abort())
    write_a_digit(board(pupil, small_room))
    played = pupil.board()
    expect_sent(pupil, "not sent yet")
    pupil.reload().expect_board(played)
    board(pupil, small_room, 2).solve_by_digits()
    assert not RoomGame.objects.exists()

    pupil.page.context.unroute("**/*")
    pupil.page.context.set_offline(False)
    expect_sent(pupil)
    assert {game.code: game.is_solved for game in RoomGame.objects.exclude(lines=0)} == {
        SMALL[0]: False,
        SMALL[1]: True,
    }


def test_a_browser_that_has_lost_its_storage_gets_the_board_back(device, small_room, player):
    join(player, small_room)
    write_a_digit(board(player, small_room))
    player.wait_until(RoomGame.objects.filter(lines=1).exists)
    wiped = device()
    wiped.page.context.add_cookies(player.page.context.cookies())
    board(wiped, small_room).expect_board(player.board())


def test_leave_takes_no_press_until_its_script_has_come(small_room, player):
    held = []
    player.page.route("**/rooms/puzzles.js", lambda route: held.append(route))
    player.page.goto(f"/join/{small_room.code}/?joining=1", wait_until="commit")
    expect(player.page.locator("[data-leave]")).to_be_disabled()
    player.wait_until(lambda: held)
    held[0].continue_()
    expect(player.page.locator("[data-leave]")).to_be_enabled()


def test_room_play_is_apart_and_leaving_frees_the_browser(small_room, player):
    write_a_digit(player.open(f"/p/{SMALL[0]}/"))
    own = player.board()
    first = join(player, small_room)
    assert board(player, small_room).board() != own
    player.solve_by_digits()
    stale = board(player.new_tab(), small_room, 2)

    player.page.goto(f"/join/{small_room.code}/")
    player.page.route("**/leave/", lambda route: route.abort(), times=1)
    for is_offline in (True, False):
        player.page.locator("[data-leave]").click()
        player.page.wait_for_timeout(600)
        player.page.get_by_role("dialog").get_by_role("button", name="Leave").click()
        if is_offline:
            expect(player.status).to_contain_text("connection")
            player.page.wait_for_timeout(600)
    expect(player.page).to_have_url(re.compile("/join/$"))
    expect(stale.page.get_by_role("dialog")).to_contain_text("You have left this room.")
    stale.page.close()
    player.wait_until(lambda: not [key for key in player.storage() if ":room-" in key])

    assert join(player, small_room) != first
    expect(board(player, small_room).solved).to_be_hidden()
    player.open(f"/p/{SMALL[0]}/").expect_board(own)
    assert not [key for key in player.storage() if key.startswith("orderfern:guest:result:")]
    assert RoomGame.objects.get(participant__nickname=first, code=SMALL[0]).is_solved


def test_a_pupil_is_told_when_the_room_closes_reopens_and_is_deleted(device, site, small_room, player):
    host = hosting(device, site, small_room)
    join(player, small_room)
    write_a_digit(board(player, small_room))
    told = player.page.get_by_role("dialog")
    host.button("Close the room").click()
    expect(told).to_contain_text("The host has closed this room.")
    host.button("Reopen the room").click()
    expect(told).to_be_hidden()
    host.button("Delete the room").click()
    host.button("Delete").click()
    expect(told).to_contain_text("Its host deleted it")
    assert not Room.objects.exists()
    player.wait_until(lambda: not [key for key in player.storage() if ":room-" in key])
    player.page.reload()
    expect(player.page.get_by_role("alert")).to_contain_text("Its host deleted it")
    assert not [key for key in player.storage() if ":room-" in key]
