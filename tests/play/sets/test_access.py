"""Every route of the sets, as its owner, a stranger and a guest."""

import pytest
from django.urls import reverse

from play.models import PuzzleSet
from play.sets.urls import urlpatterns
from tests.bad_input.mutating import MARKUP
from tests.play.sets.samples import CODES, NOINDEX, at, set_of, stored

OWNERS = {
    "set-edit": ("get", {}),
    "set-details": ("post", {"title": "Changed"}),
    "set-delete": ("post", {}),
    "set-from-level": ("post", {"level": "futoshiki:4-easy", "count": 1}),
    "set-from-text": ("post", {"puzzles": CODES[5]}),
    "set-puzzle": ("post", {"title": "Changed", "position": 1}),
    "set-move": ("post", {"after": CODES[1]}),
    "set-remove": ("post", {}),
    "set-restore": ("post", {"position": 1}),
    "add-to-set": ("post", {}),
}
MEMBERS = {"set-new": ("post", {"title": "Another"}), "set-copy": ("post", {})}
ANYONES = dict.fromkeys(["sets", "set", "set-board", "set-download", "choose-set"], ("get", {}))
ANYONES |= {"set-report": ("post", {"text": "Rude"})}
ROUTES = OWNERS | MEMBERS | ANYONES


def ask(client, name, puzzle_set, **options):
    method, form = ROUTES[name]
    values = {"key": puzzle_set.key, "code": CODES[5 if name in ("set-restore", "add-to-set") else 0]}
    [route] = [each for each in urlpatterns if each.name == name]
    path = reverse(name, kwargs={part: values[part] for part in route.pattern.converters})
    return getattr(client, method)(path, form | {"set": puzzle_set.key}, **options)


def everything():
    return list(PuzzleSet.objects.values("title", "items"))


def test_every_route_is_tried():
    assert {each.name for each in urlpatterns} == set(ROUTES)


@pytest.mark.parametrize("name", OWNERS)
def test_only_its_owner_changes_a_set(name, banks, week, owner, stranger, client):
    before = everything()
    assert ask(stranger.client, name, week).status_code == 404
    assert ask(client, name, week).url.startswith("/accounts/login/")
    assert everything() == before
    assert ask(owner, name, week).status_code in (200, 302)
    assert (everything() == before) == (name == "set-edit")


@pytest.mark.parametrize("name", MEMBERS)
def test_any_member_makes_a_set_but_no_guest(name, week, stranger, client):
    assert ask(client, name, week).url.startswith("/accounts/login/")
    assert ask(stranger.client, name, week).url == at(stranger.user.sets.get(), "edit/")
    assert PuzzleSet.objects.count() == 2


@pytest.mark.parametrize("name", ANYONES)
def test_anyone_with_the_link_is_let_in_and_is_not_told_the_owners_name(name, week, owner, stranger, client):
    week.owner.username = "ms-ash"
    week.owner.save()
    assert ask(owner, name, week).status_code == 200
    for visitor in (stranger.client, client):
        reply = ask(visitor, name, week)
        assert reply.status_code == 200
        assert "ms-ash" not in reply.text
        assert at(week, "edit/") not in reply.text


def test_a_form_whose_sign_in_has_expired_stays_on_its_page(week, client):
    reply = ask(client, "set-details", week, headers={"HX-Request": "true"})
    assert reply.status_code == 401
    assert "Sign in again" in reply.text


@pytest.mark.parametrize("name", ROUTES)
def test_no_route_answers_when_sets_are_off(name, week, owner, settings):
    settings.SETS_OFF = settings.ROOMS_OFF = True
    assert ask(owner, name, week).status_code == 404


def test_nothing_leads_to_sets_when_they_are_off(week, owner, settings):
    settings.SETS_OFF = settings.ROOMS_OFF = True
    for path in ("/play/", f"/p/{CODES[0]}/", "/sitemap.xml", "/accounts/"):
        assert "/sets/" not in owner.get(path, follow=True).text


def test_a_deactivated_owners_sets_are_hidden_until_they_are_back(member, client):
    found = set_of(member.user, CODES[0], featured=True)
    for is_active in (False, True):
        member.user.is_active = is_active
        member.user.save()
        for rest in ("", "download/"):
            assert client.get(at(found, rest)).status_code == (200 if is_active else 404)
        for listing in ("/sets/", "/sitemap.xml"):
            assert (found.key in client.get(listing).text) == is_active


@pytest.mark.parametrize("featured", [False, True])
def test_only_a_featured_set_is_listed_and_indexed(featured, member, client):
    found = set_of(member.user, CODES[0], featured=featured)
    assert (NOINDEX in client.get(at(found)).text) != featured
    assert (found.key in client.get("/sets/").text) == featured
    assert (found.key in client.get("/sitemap.xml").text) == featured
    assert NOINDEX in client.get(at(found, f"p/{CODES[0]}/")).text


def test_a_members_text_stays_text_on_every_page(member, owner, curator, client):
    found = set_of(member.user, title=MARKUP, byline=MARKUP, description=MARKUP, featured=True)
    found.items = [{"code": CODES[0], "title": MARKUP}]
    found.save()
    client.post(at(found, "report/"), {"text": MARKUP})
    puzzle = f"p/{CODES[0]}/"
    replies = [
        *(owner.get(at(found, rest)) for rest in ("", "edit/", puzzle, f"{puzzle}edit/")),
        *(owner.get(path) for path in ("/sets/", f"/{puzzle}sets/", f"/rooms/open/{found.key}/")),
        *(curator.get(f"/admin/play/puzzleset/{rest}") for rest in ("", f"{found.pk}/change/")),
        owner.post(f"/{puzzle}sets/add/", {"set": found.key}),
        owner.post(at(found, "details/"), {"title": f"{MARKUP}!", "initial-title": "Older"}),
        owner.post(at(found, f"{puzzle}remove/")),
    ]
    for reply in replies:
        assert "&lt;img src=x&gt;" in reply.text, reply.request
        assert MARKUP not in reply.text, reply.request
    assert stored(found).title == MARKUP
