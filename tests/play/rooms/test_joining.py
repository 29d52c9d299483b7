import pytest
from django.test import Client

from play.models import Participant
from play.models.rooms import MOST_PEOPLE
from play.rooms import joining
from play.rooms.nicknames import NICKNAMES
from tests.play.rooms.classroom import Pupil, host_of, right_moves


def wrong_codes(count):
    letters = joining.CODE_LETTERS
    return [f"2222{letters[number // len(letters)]}{letters[number % len(letters)]}" for number in range(count)]


@pytest.mark.parametrize("typed", [str.lower, " {} ".format, lambda code: f"{code[:3]}-{code[3:]}", " ".join])
def test_a_code_joins_however_it_is_typed(room, client, typed):
    page = client.post("/join/", {"code": typed(room.code)}, follow=True)
    assert page.context["person"].nickname in NICKNAMES
    assert page.redirect_chain[-1][0] == f"/join/{room.code}/"


@pytest.mark.parametrize(
    ("typed", "status", "words"),
    [
        ("", 400, "six letters"),
        ("B" * 5000, 400, "six letters"),
        ("éééééé", 404, "No room"),
        ("222222", 404, "No room"),
    ],
)
def test_a_wrong_code_is_told_why(db, client, typed, status, words):
    page = client.post("/join/", {"code": typed}, follow=True)
    assert (page.status_code, words in page.text) == (status, True)


def test_the_link_joins_nobody_until_they_press_join(room, client):
    page = client.get(f"/join/{room.code.lower()}/", follow=True)
    assert "Week 3" in page.text
    assert "30 days" in page.text
    assert 'href="/privacy/"' in page.text
    assert not Participant.objects.exists()


def test_the_code_brings_someone_back_to_their_place_even_in_a_locked_room(host, room, pupil):
    host.post(f"/rooms/{room.code}/change/", {"locked": "true"})
    assert Pupil(room, pupil.client).person == pupil.person
    assert "locked" in Client().post(pupil.path).text
    assert Participant.objects.count() == 1


def test_the_cookie_is_for_that_room_alone_and_hidden_from_scripts(room, cases, client):
    cookie = client.post(f"/join/{room.code}/").cookies["orderfern_room"]
    assert (cookie["path"], cookie["httponly"]) == (f"/join/{room.code}/", True)
    _, other = host_of(cases.code, name="other")
    assert client.get(f"/join/{other.code}/1/").url == f"/join/{other.code}/"


def test_a_room_holds_sixty_people_with_different_names(room):
    for _ in range(MOST_PEOPLE):
        assert Client().post(f"/join/{room.code}/").status_code == 302
    assert "full" in Client().post(f"/join/{room.code}/").text
    assert len({person.nickname for person in Participant.objects.all()}) == MOST_PEOPLE


def test_leaving_keeps_the_work_and_frees_the_browser(room, pupil, cases):
    pupil.play(cases, right_moves(cases)[:1])
    token = pupil.client.cookies["orderfern_room"].value
    assert pupil.leave().status_code == 204
    following = Pupil(room, pupil.client)
    assert following.person != pupil.person
    # A tab of the first person's is still open.
    assert pupil.play(cases, right_moves(cases)[:2]).status_code == 410
    pupil.client.cookies["orderfern_room"] = token
    assert pupil.send().status_code == 410
    assert [game.lines for game in pupil.person.games.all()] == [1]
    assert not following.person.games.exists()


def test_someone_who_leaves_without_a_move_gives_up_their_place(pupil, cases):
    pupil.play(cases, [])
    pupil.leave()
    assert not Participant.objects.exists()


def test_one_browser_cannot_use_up_its_schools_tries(room, client):
    client.get("/join/")
    statuses = [client.post(f"/join/{code}/").status_code for code in wrong_codes(200)]
    assert statuses == [404] * joining.TRIES_BY_A_BROWSER + [429] * (200 - joining.TRIES_BY_A_BROWSER)
    assert Pupil(room).person


def test_a_guesser_is_stopped_while_the_class_at_that_address_still_joins(host, room, cases):
    _, elsewhere = host_of(cases.code, name="other")
    host.get(room.get_absolute_url())
    statuses = {Client().get(f"/join/{code}/").status_code for code in wrong_codes(joining.TRIES_BY_AN_ADDRESS)}
    assert statuses == {404}
    assert Client().get(f"/join/{elsewhere.code}/").status_code == 429
    assert Pupil(room).person


def test_no_other_address_tells_whether_a_code_is_a_rooms(room, client):
    for path in ("/join/{}/1/", "/rooms/{}/", "/rooms/{}/progress/", "/rooms/{}/projector/"):
        assert client.get(path.format(room.code)).status_code == client.get(path.format("222222")).status_code
