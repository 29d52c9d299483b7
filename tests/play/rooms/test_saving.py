from datetime import timedelta

import pytest

from accounts.models import User
from play.guards import rate_limits
from play.models import Game, Participant, PuzzleSet, Room, RoomGame
from play.tasks import erase_old_rooms
from tests.accounts import documents
from tests.play.rooms.classroom import Pupil, host_of, right_moves


def test_a_save_comes_back_to_a_browser_that_has_lost_it_and_to_nobody_else(room, pupil, cases):
    pupil.play(cases, right_moves(cases)[:2])
    [game] = pupil.send().json()["games"]
    assert len(game["record"]["log"]) == 2
    assert Pupil(room).send().json()["games"] == []
    assert not Game.objects.exists()


def test_a_stale_save_is_answered_with_the_stored_one_and_a_repeat_is_taken_once(pupil, cases):
    first = documents.save(documents.record(cases, 2))
    replies = [pupil.send(saves=[first]).json()["answers"][first["id"]] for _ in range(2)]
    assert replies == [{"revision": 1}] * 2
    stale = documents.save(documents.record(cases, 1))
    assert pupil.send(saves=[stale]).json()["answers"][stale["id"]]["record"] == first["record"]
    assert RoomGame.objects.get().lines == 2


def test_a_browser_is_told_of_a_restore(pupil, cases):
    seen = pupil.play(cases, right_moves(cases)[:1]).json()["latest"]
    assert not pupil.send(since=1, seen=seen).json()["restored"]
    assert pupil.send(since=1, seen=seen | {"stamp": "f" * 32}).json()["restored"]


@pytest.mark.parametrize(
    "changed", [{"context": "practice"}, {"finished": {"at": 1, "on": "2026-03-10"}}, {"base": [0]}, {"code": "x"}]
)
def test_a_faulty_game_is_refused(pupil, cases, changed):
    assert pupil.play(cases, [], **changed).status_code == 400
    assert not RoomGame.objects.exists()


def test_a_puzzle_from_outside_the_room_is_refused(pupil, cases):
    [other] = documents.other_puzzles(cases, 1)
    assert "not one of the room’s" in pupil.play(cases, [], code=other["code"]).text


def test_editing_the_set_changes_no_room(room, pupil, cases):
    PuzzleSet.objects.update(items=[], title="Changed")
    assert cases.code in pupil.client.get(pupil.path + "1/").text


def test_moves_that_waited_offline_arrive_after_closing_but_later_ones_do_not(host, room, pupil, cases, time_machine):
    host.post(f"/rooms/{room.code}/change/", {"closed": "true"})
    time_machine.shift(3600)
    assert "closed" in pupil.play(cases, right_moves(cases)[:1]).json()["room"]["closed"]
    assert pupil.play(cases, right_moves(cases)[:2]).status_code == 200
    pupil.send()
    assert pupil.play(cases, right_moves(cases)[:3]).status_code == 423
    assert pupil.client.get(pupil.path + "1/").url == pupil.path
    host.post(f"/rooms/{room.code}/change/", {"closed": "false"})
    assert pupil.play(cases, right_moves(cases)[:3]).status_code == 200


def test_a_removed_person_is_refused_and_a_lock_keeps_them_out(host, room, pupil, cases):
    pupil.play(cases, right_moves(cases)[:1])
    host.post(f"/rooms/{room.code}/people/{pupil.person.pk}/remove/")
    host.post(f"/rooms/{room.code}/change/", {"locked": "true"})
    for reply in (pupil.send(), pupil.client.get(pupil.path + "1/", follow=True)):
        assert (reply.status_code, "removed you" in reply.text) == (410, True)
    assert pupil.client.post(pupil.path).status_code == 403
    assert not Participant.objects.exists()
    assert not RoomGame.objects.exists()


@pytest.mark.parametrize(
    ("end", "status", "words"),
    [
        (lambda: Room.objects.all().delete(), 410, "Its host deleted it"),
        (lambda: User.objects.all().delete(), 410, "account was deleted"),
        (lambda: User.objects.update(is_active=False), 423, "no longer active"),
        (lambda: PuzzleSet.objects.update(taken_down=True), 423, "taken down"),
        (lambda: PuzzleSet.objects.all().delete(), 200, "deleted its set"),
    ],
)
def test_people_are_told_what_ended_their_lesson(room, pupil, cases, end, status, words):
    pupil.play(cases, right_moves(cases)[:1])
    end()
    for reply in (pupil.send(), pupil.client.get(pupil.path + "1/", follow=True)):
        assert (reply.status_code, words in reply.text) == (status, True)


def test_deleting_a_set_that_was_taken_down_removes_its_words_and_no_pupils_game(room, pupil, cases):
    pupil.play(cases, right_moves(cases)[:1])
    Room.objects.update(puzzles=[room.puzzles[0] | {"title": "Rude"}])
    PuzzleSet.objects.update(taken_down=True)
    PuzzleSet.objects.get().delete()
    room.refresh_from_db()
    assert (room.title, room.puzzles[0]["title"], RoomGame.objects.count()) == ("Puzzles", "", 1)


def test_a_room_whose_set_was_taken_down_invites_nobody(host, room):
    PuzzleSet.objects.update(taken_down=True)
    for path in (room.get_absolute_url(), f"{room.get_absolute_url()}projector/"):
        assert "This room is closed" in host.get(path).text
    assert "Closed" in host.get("/rooms/").text


def test_the_page_of_someone_who_was_removed_leads_back_to_the_room(host, room, pupil):
    path = f"{room.get_absolute_url()}people/{pupil.person.pk}/"
    host.post(f"{path}remove/")
    assert host.get(path).url == room.get_absolute_url()


def test_the_editor_of_a_set_can_open_a_room(host, room):
    assert f'action="/rooms/open/{room.source.key}/"' in host.get(f"/sets/{room.source.key}/edit/").text


def test_the_clock_of_someone_who_is_still_runs_on_until_they_finish(pupil, cases):
    pupil.play(cases, right_moves(cases)[:1])
    for clock in (90_000, 40_000):
        pupil.send(puzzleNumber=1, clock=clock)
    assert RoomGame.objects.get().clock == 90_000
    pupil.finish(cases, clock=95_000)
    pupil.send(puzzleNumber=1, clock=200_000)
    assert RoomGame.objects.get().clock == 95_000


def test_a_hidden_page_keeps_its_puzzle_open_and_the_list_closes_it(pupil):
    for sent, number in [({"puzzleNumber": 1}, 1), ({}, 1), ({"puzzleNumber": 0}, 0)]:
        pupil.send(**sent)
        assert Participant.objects.get().puzzle_number == number


def test_a_lesson_goes_on_when_someone_else_deletes_their_set(room, cases):
    colleague, _ = host_of(cases.code, name="colleague")
    borrowed = Room.objects.get(code=colleague.post(f"/rooms/open/{room.source.key}/").url.split("/")[2])
    room.source.delete()
    assert Pupil(borrowed).send().json()["room"]["closed"] == ""


def test_a_room_is_erased_thirty_days_after_its_last_move(room, pupil, cases, time_machine):
    host_of(cases.code, name="never used")
    time_machine.shift(timedelta(days=10))
    pupil.play(cases, right_moves(cases)[:1])
    time_machine.shift(timedelta(days=29, hours=23))
    # Looking is no move.
    pupil.play(cases, right_moves(cases)[:1], clock=9000)
    erase_old_rooms()
    assert list(Room.objects.all()) == [room]
    time_machine.shift(timedelta(hours=2))
    erase_old_rooms()
    assert not any(model.objects.exists() for model in (Room, Participant, RoomGame))


def test_a_class_saves_when_its_address_has_used_up_its_time(pupil, cases):
    rate_limits.meter.add(("work", "127.0.0.1"), rate_limits.SECONDS_OF_WORK)
    assert pupil.client.get("/join/").status_code == 429
    assert pupil.play(cases, right_moves(cases)[:1]).status_code == 200
    assert pupil.client.get(pupil.path + "1/").status_code == 200
