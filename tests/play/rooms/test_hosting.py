import csv
import html
import re

import pytest
import segno
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from play.guards import rate_limits
from play.models import Participant, PuzzleSet, Room
from play.rooms.opening import MOST_ROOMS
from play.rooms.urls import urlpatterns
from tests.play.rooms.classroom import Pupil, host_of, right_moves, wrong_move

HOSTILE = "<b>x</b>&\"'"


def progress(host, room):
    page = host.get(f"/rooms/{room.code}/progress/").text
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())


def next_step(cases, moves):
    puzzle = cases.kind.decode(cases.code)
    entries = tuple(dict(moves).get(slot, 0) for slot in range(len(cases.kind.limits(puzzle))))
    return cases.kind.explain(puzzle, tuple(cases.solution), entries)


def test_the_host_sees_progress_time_and_help(host, room, pupil, cases):
    helps = [{"id": f"{line}{name}", "name": name, "line": line} for line, name in [(0, "nudge"), (0, "explanation")]]
    helps += [{"id": name, "name": "hint", "line": 1} for name in "ab"]
    moves = right_moves(cases)
    pupil.play(cases, moves[:2], help=helps, clock=65_000)
    assert f"{200 // len(moves)}% in 1:05 2 hints, 1 explanation" in progress(host, room)
    pupil.finish(cases, clock=102_000)
    assert "Solved in 1:42" in progress(host, room)


def test_those_who_are_still_for_two_minutes_are_counted_by_the_technique_that_they_need(
    host, room, cases, time_machine
):
    pupils, moves = [Pupil(room) for _ in range(4)], right_moves(cases)
    for pupil in pupils:
        pupil.play(cases, moves[:1])
    time_machine.shift(119)
    assert "tuck" not in progress(host, room)
    pupils[0].play(cases, moves[:2])
    pupils[1].finish(cases)
    # Help is no move.
    pupils[2].play(cases, moves[:1], help=[{"id": "a", "name": "nudge", "line": 1}])
    time_machine.shift(1)
    step = next_step(cases, moves[:1])
    name, seen = cases.kind.techniques[step.technique].name, progress(host, room)
    assert f"2 are stuck on {name} in puzzle 1." in seen
    assert seen.count(f"Stuck 2 min · {name}") == 2

    [link] = re.findall(r'href="([^"]*/step/[^"]*)"', host.get(room.get_absolute_url()).text)
    shown = html.unescape(host.get(link).text)
    assert step.where in shown
    assert step.steps[-1].text in shown
    assert not any(pupil.person.nickname in shown for pupil in pupils)


def test_someone_who_cannot_begin_is_stuck_too_until_they_have_long_been_away(host, room, pupil, time_machine):
    time_machine.shift(600)
    pupil.send(puzzleNumber=1)
    assert "tuck" not in progress(host, room)
    time_machine.shift(180)
    assert f"{pupil.person.nickname} away 0% in 0:00 Stuck 3 min" in progress(host, room)
    time_machine.shift(86_400)
    assert "tuck" not in progress(host, room)
    pupil.send(puzzleNumber=1)
    assert "tuck" not in progress(host, room)


def test_a_mistake_is_timed_from_when_it_was_made_whatever_follows(host, room, pupil, cases, time_machine):
    wrong = wrong_move(cases)
    right = next(move for move in right_moves(cases) if move[0] != wrong[0])
    pupil.play(cases, [wrong])
    time_machine.shift(100)
    pupil.play(cases, [wrong, right], clock=100_000)
    assert "mistake" not in progress(host, room)
    time_machine.shift(20)
    assert "A mistake for 2 min" in progress(host, room)
    sentence = cases.kind.describe_entry(cases.kind.decode(cases.code), tuple(cases.solution), *wrong)
    assert sentence in host.get(f"/rooms/{room.code}/people/{pupil.person.pk}/1/").text
    pupil.play(cases, [wrong, right, (wrong[0], 0)], clock=120_000)
    assert "mistake" not in progress(host, room)


def test_the_hosts_page_takes_as_many_queries_for_sixty_people_as_for_six(host, room, cases, time_machine):
    counts, moves = [], right_moves(cases)
    for more in (6, 54):
        for number in range(more):
            Pupil(room).play(cases, moves[: number % (len(moves) - 1)])
        time_machine.shift(130)
        host.get(room.get_absolute_url())
        time_machine.shift(1)
        with CaptureQueriesContext(connection) as queries:
            host.get(room.get_absolute_url())
            assert progress(host, room).count("Stuck") == room.people.count()
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_host_can_lock_remove_and_export_when_the_address_has_spent_its_time(host, room, pupil):
    rate_limits.meter.add(("work", "127.0.0.1"), rate_limits.SECONDS_OF_WORK)
    assert host.get("/print/").status_code == 429
    assert host.get(f"/rooms/{room.code}/export/").status_code == 200
    host.post(f"/rooms/{room.code}/change/", {"locked": "true"})
    host.post(f"/rooms/{room.code}/people/{pupil.person.pk}/remove/")
    assert Room.objects.get().locked
    assert not Participant.objects.exists()


def test_the_host_has_the_rooms_link_and_its_qr_code(host, room):
    assert f'href="http://testserver/join/{room.code}/"' in host.get(room.get_absolute_url()).text
    code = segno.make_qr(f"http://testserver/join/{room.code}/").svg_inline()
    assert re.search(' d="[^"]+"', code)[0] in host.get(f"/rooms/{room.code}/projector/").text


def test_only_the_host_sees_or_changes_a_room(host, room, pupil, cases):
    stranger, _ = host_of(cases.code, name="stranger")
    routes = [str(route.pattern) for route in urlpatterns if str(route.pattern).startswith("rooms/<")]
    values = {"code": room.code, "pk": pupil.person.pk, "number": 1, "part": 1}
    query = "?entries=" + ".".join(map(str, cases.blank))
    paths = ["/" + re.sub(r"<\w+:(\w+)>", r"{\1}", route).format(**values) + query for route in routes]
    before = (list(Room.objects.values()), list(Participant.objects.values()))
    for path in paths:
        for client in (stranger, pupil.client, Client()):
            for reply in (client.get(path), client.post(path, {"locked": "true", "nickname": "Changed"})):
                assert reply.status_code in (401, 404, 405) or reply.url.startswith("/accounts/login/"), path
    assert (list(Room.objects.values()), list(Participant.objects.values())) == before
    for path in paths:
        reply = host.get(path)
        assert reply.status_code in (200, 405), path
        assert "no-store" in reply["Cache-Control"]
        assert "noindex" in reply["X-Robots-Tag"]
    assert room.code not in stranger.get("/rooms/").text


def test_nobody_but_the_host_sees_anothers_name(host, room, pupil, cases):
    other = Pupil(room)
    host.post(f"/rooms/{room.code}/people/{other.person.pk}/", {"nickname": "Zofia K"})
    pages = [pupil.client.get(pupil.path), pupil.client.get(pupil.path + "1/"), pupil.send()]
    assert not any("Zofia" in page.text for page in [*pages, host.get(f"/rooms/{room.code}/projector/")])
    assert other.send().json()["room"]["nickname"] == "Zofia K"


@pytest.mark.parametrize(("name", "words"), [("", "required"), ("x" * 31, "30"), ("a\x1b", "control"), ("ANA", "else")])
def test_a_bad_name_is_refused(host, room, pupil, name, words):
    Participant.objects.create(room=room, nickname="Ana")
    assert words in host.post(f"/rooms/{room.code}/people/{pupil.person.pk}/", {"nickname": name}).text
    assert Participant.objects.get(pk=pupil.person.pk).nickname == pupil.person.nickname


def test_titles_and_names_stay_text(host, room, pupil, cases):
    Room.objects.update(title=HOSTILE, puzzles=[room.puzzles[0] | {"title": HOSTILE}])
    host.post(f"/rooms/{room.code}/people/{pupil.person.pk}/", {"nickname": HOSTILE})
    ends = ("", "projector/", f"people/{pupil.person.pk}/", "step/1/?entries=" + ".".join(map(str, cases.blank)))
    pages = [host.get(f"/rooms/{room.code}/{end}") for end in ends] + [host.get("/rooms/"), Client().get(pupil.path)]
    for page in [*pages, pupil.client.get(pupil.path), pupil.client.get(pupil.path + "1/")]:
        assert "&lt;b&gt;x" in page.text
        assert "<b>x" not in page.text


@pytest.mark.parametrize(
    ("name", "written"),
    [*((start + "1+1", f"'{start}1+1") for start in "=+-@"), ("a;=1", "a;'=1"), ('Łu, "K"-B', 'Łu, "K"-B')],
)
def test_the_csv_holds_each_game_and_no_formula(host, room, pupil, cases, name, written):
    Room.objects.update(puzzles=[room.puzzles[0] | {"title": name}])
    host.post(f"/rooms/{room.code}/people/{pupil.person.pk}/", {"nickname": name})
    pupil.finish(cases, clock=61_900, help=[{"id": "a", "name": "=1", "line": 0}])
    text = host.get(f"/rooms/{room.code}/export/").getvalue().decode("utf-8-sig")
    _, line = csv.reader(text.splitlines())
    assert line == [written, "1", written, room.puzzles[0]["label"], "Solved", "100", "61", "1 other aid"]


def test_each_control_changes_only_its_own_choice(host, room, pupil):
    for change in ({"help": "explain"}, {"locked": "true"}, {"closed": "true"}):
        host.post(f"/rooms/{room.code}/change/", change)
    room.refresh_from_db()
    assert (room.help, room.locked, bool(room.closed_at)) == ("explain", True, True)
    assert pupil.send().json()["room"]["help"] == "explain"
    assert host.post(f"/rooms/{room.code}/change/", {"help": "some"}).status_code == 400
    assert "no exam lock" in host.get(room.get_absolute_url()).text


def test_explain_without_its_answer_names_the_technique_and_gives_no_step(db, client, cases):
    step = next_step(cases, [])
    query = "entries=" + ".".join(map(str, cases.blank))
    page = html.unescape(client.get(f"/p/{cases.code}/explain/?{query}&no-answer").text)
    assert cases.kind.techniques[step.technique].summary in page
    assert not any(each.text in page for each in step.steps)
    assert "Apply" not in page
    assert '"move": []' in page


def test_a_room_needs_puzzles_and_a_host_has_a_limited_number(host, room):
    path = f"/rooms/open/{room.source.key}/"
    statuses = [host.post(path).status_code for _ in range(MOST_ROOMS)]
    assert statuses == [302] * (MOST_ROOMS - 1) + [400]
    PuzzleSet.objects.update(items=[])
    assert "no puzzles" in host.post(path).text


def test_the_operator_can_switch_rooms_off(host, room, pupil, settings):
    settings.ROOMS_OFF = True
    replies = [host.get("/join/"), host.get(room.get_absolute_url()), pupil.send(), pupil.client.get(pupil.path)]
    assert {reply.status_code for reply in replies} == {404}
    assert "/join/" not in host.get("/play/").text
