import pytest
from django.test import Client

from accounts.models import User
from play.models import PuzzleSet, SetReport
from tests.play.sets.samples import CODES, at, set_of, stored


def desk(puzzle_set, rest="change/"):
    return f"/admin/play/puzzleset/{puzzle_set.pk}/{rest}"


def decide(curator, puzzle_set, decision, seen=None):
    seen = seen or curator.get(desk(puzzle_set)).context["seen"]
    return curator.post(desk(puzzle_set, "decide/"), {"decision": decision, "seen": seen}, follow=True)


def test_a_reported_set_is_taken_down_and_can_be_put_back(week, owner, curator, client):
    for _ in range(2):
        assert "Thank you" in client.post(at(week, "report/"), {"text": "It is rude."}).text
    assert SetReport.objects.count() == 1
    assert "1 set has been reported." in curator.get("/admin/").text
    assert "Week 3" in curator.get("/admin/play/puzzleset/?state=reported").text
    assert "It is rude." in curator.get(desk(week)).text

    decide(curator, week, "take-down")
    assert "has been reported" not in curator.get("/admin/").text
    assert [client.get(at(week, rest)).status_code for rest in ("", "download/")] == [404, 404]
    assert owner.post(at(week, "copy/")).status_code == 404
    assert "A curator has taken this set down" in owner.get(at(week, "edit/")).text
    assert CODES[0] in owner.get(at(week, "download/")).text

    decide(curator, week, "put-back")
    assert client.get(at(week)).status_code == 200


@pytest.mark.parametrize(("text", "words"), [(" ", "Please say"), ("x" * 1001, "up to 1,000")], ids=["empty", "long"])
def test_a_report_has_some_words_and_not_too_many(text, words, week, client):
    assert words in client.post(at(week, "report/"), {"text": text}).text
    assert not SetReport.objects.exists()


def test_a_curator_features_a_set_and_stops(week, curator):
    for decision, is_featured in [("feature", True), ("unfeature", False)]:
        decide(curator, week, decision)
        assert stored(week).featured == is_featured


def test_a_set_that_changed_after_the_curator_looked_is_not_featured(week, owner, curator):
    seen = curator.get(desk(week)).context["seen"]
    owner.post(at(week, "details/"), {"title": "Rude"})
    assert "has changed this set" in decide(curator, week, "feature", seen).text
    assert not stored(week).featured


@pytest.mark.parametrize(
    ("rest", "form", "stays"),
    [
        (f"p/{CODES[0]}/move/", {"after": CODES[1]}, True),
        (f"p/{CODES[0]}/remove/", {}, True),
        (f"p/{CODES[0]}/edit/", {"title": "Rude", "position": 1}, False),
        ("details/", {"title": "Rude"}, False),
        ("from-text/", {"puzzles": CODES[5]}, False),
    ],
)
def test_a_set_stays_featured_only_while_it_holds_nothing_new(rest, form, stays, member, owner):
    found = set_of(member.user, *CODES[:2], featured=True)
    owner.post(at(found, rest), form)
    assert stored(found).featured == stays


def test_staff_who_are_no_curators_decide_nothing(week, owner):
    staff = Client()
    staff.force_login(User.objects.create(username="staff", is_staff=True))
    for client, status in [(staff, 403), (owner, 302)]:
        assert client.post(desk(week, "decide/"), {"decision": "take-down"}).status_code == status
    assert not stored(week).taken_down


def test_an_administrator_can_delete_an_account_that_has_sets_and_rooms(member, week, owner, admin_client):
    owner.post(f"/rooms/open/{week.key}/")
    owner.post(at(week, "report/"), {"text": "Rude"})
    admin_client.post(f"/admin/accounts/user/{member.user.pk}/delete/", {"post": "yes"})
    assert not PuzzleSet.objects.exists()
