import pytest

from play.models import Room, SetTally
from play.sets.admission import admit
from play.sets.ready_made import ready_made_sets
from tests.accounts import documents
from tests.play.sets.samples import CODES, NOINDEX, at, set_of

A, B, C = CODES[:3]


def finish(client, puzzle_set, result):
    assert documents.post(client, f"/finish/?set={puzzle_set.key}", result).status_code == 200


@pytest.mark.parametrize("key", ready_made_sets())
def test_a_ready_made_set_is_sound_and_can_be_played_printed_and_copied(key, member, owner, client):
    ready = ready_made_sets()[key]
    assert [admit(code).code for code in ready.codes] == ready.codes
    page = client.get(at(ready)).text
    assert f"/print/?set={key}" in page
    assert ready.title in client.get(f"/print/?set={key}").text
    assert NOINDEX not in page
    assert client.get(at(ready, f"p/{ready.codes[0]}/")).status_code == 200
    assert owner.post(at(ready, "delete/")).status_code == 404
    owner.post(at(ready, "copy/"))
    assert member.user.sets.get().items == ready.items


def test_a_board_leads_to_the_next_and_the_last_back_to_the_set(week, client):
    onward = [client.get(at(week, f"p/{code}/")).context["onward"] for code in (A, C)]
    assert onward == [{"url": at(week, f"p/{B}/"), "label": "Next"}, {"url": at(week), "label": "Back to the set"}]


def test_a_sets_board_is_the_same_for_everyone_and_sets_no_cookie(week, owner, client):
    reply = client.get(at(week, f"p/{A}/"))
    assert not reply.cookies
    assert reply.text == owner.get(at(week, f"p/{A}/")).text


def test_a_game_outlives_its_place_in_a_set_and_the_set(week, owner, client):
    owner.post(at(week, f"p/{A}/remove/"))
    assert "You can still finish it." in client.get(at(week, f"p/{A}/")).text
    owner.post(at(week, "delete/"))
    assert client.get(at(week, f"p/{A}/")).url == f"/p/{A}/"


def test_only_the_owner_sees_finishes_and_their_median(cases, member, owner, stranger, client):
    found = set_of(member.user, cases.code)
    results = [documents.result(cases, clock=1000 * seconds) for seconds in (60, 70, 80, 600)]
    for result in [*results, results[0], documents.result(cases, assisted=True), documents.result(cases, clock=0)]:
        finish(client, found, result)
    assert "Finished 6 times · 1 with help · median 1:15" in owner.get(at(found)).text
    for visitor in (stranger.client, client):
        assert "Finished 6" not in visitor.get(at(found)).text


def test_a_finish_from_elsewhere_or_of_another_puzzle_is_not_counted(cases, member, week, client):
    found = set_of(member.user, cases.code)
    documents.post(client, "/finish/", documents.result(cases))
    finish(client, week, documents.result(cases))
    assert not SetTally.objects.exists()
    found.delete()
    finish(client, found, documents.result(cases))


def test_a_member_opens_a_room_at_once_and_a_guest_by_signing_in(week, stranger, client):
    address = f"/rooms/open/{week.key}/"
    assert f'method="post" action="{address}"' in stranger.client.get(at(week)).text
    assert f'href="{address}"' in client.get(at(week)).text
    assert client.get(address).url == f"/accounts/login/?next={address}"


@pytest.mark.parametrize("is_off", [False, True])
def test_rooms_are_offered_unless_they_are_off(is_off, week, owner, settings):
    settings.ROOMS_OFF = is_off
    offers = {at(week): "Open a room", "/sets/": "Your rooms", "/play/": "Join a room", at(week, "edit/"): "Any room"}
    for path, words in offers.items():
        assert (words in owner.get(path).text) != is_off


def test_a_room_names_levels_as_its_set_does(banks, member, owner):
    found = set_of(member.user, CODES[0], CODES[5])
    owner.post(f"/rooms/open/{found.key}/")
    labels = [puzzle["label"] for puzzle in Room.objects.get().puzzles]
    assert labels == [row.level for row in owner.get(at(found)).context["rows"]]
    assert "Easy" in labels[0]
    assert labels[1] == "Futoshiki 5×5"


def test_deleting_an_account_warns_of_its_sets_and_rooms(week, owner, stranger):
    owner.post(f"/rooms/open/{week.key}/")
    for words in ("Your sets are deleted too", "Your rooms are deleted too"):
        assert words in owner.get("/accounts/", follow=True).text
        assert words not in stranger.client.get("/accounts/", follow=True).text
