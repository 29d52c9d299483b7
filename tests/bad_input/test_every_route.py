"""Walks the whole URLconf, so that a new route is tried without anyone remembering to."""

import re
from contextlib import contextmanager
from itertools import count
from urllib.parse import quote

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import Group
from django.core.cache import caches
from django.db import connection, transaction
from django.http import QueryDict
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver
from django.utils import timezone
from django.utils.regex_helper import normalize

from accounts.models import User
from play.models import Participant, PuzzleSet
from play.rooms.opening import open_room
from puzzles.banks import schedule
from puzzles.jobs.filling import start_fill
from puzzles.kinds.registry import KINDS, decode
from puzzles.models import Bank, Daily, Drill, Job, Report, StoredPuzzle
from puzzles.starter import originals
from tests.bad_input.mutating import MARKUP

FORM = "application/x-www-form-urlencoded"
# Quoted for an address: a NUL, a lone surrogate, bytes that are no UTF-8, and digits that `int` refuses.
JUNK = ["%00", "%ED%A0%80%FF", "9" * 30, "9" * 5000, "-1", "%C2%B2", "9999-12-31", "0001-01", quote(MARKUP), ""]
BODIES = [b"", b"null", b"[" * 50_000, b'{"a":' * 5000, b'{"owner":"\\ud800"}', b'{"since":1e999}', b"\xff\x00"]
TYPES = ["application/json", f"{FORM}; charset=nonsense", "multipart/form-data", "multipart/form-data; boundary=x"]
SECRET = "fern@example.org"

addresses = (f"2001:db8:{number:x}::" for number in count())


def routes(patterns, prefix=""):
    """Each as a format with its parameters' names, such as `/p/%(code)s/`."""
    for each in patterns:
        route = prefix + normalize(each.pattern.regex.pattern)[0][0]
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [f"/{route}"]


ROUTES = list(dict.fromkeys(routes(get_resolver().url_patterns)))
GROUPS = {"admin": [], "accounts": [], "play": []}
for route in ROUTES:
    GROUPS.get(route.split("/")[1], GROUPS["play"]).append(route)


class Site:
    """Rows and people for every route to find. No request leaves anything behind."""

    def __init__(self, member, stranger):
        EmailAddress.objects.create(user=member.user, email=SECRET, primary=True)
        curator = Client()
        curator.force_login(User.objects.create_superuser("curator"))
        clients = {"guest": Client(), "member": member.client, "stranger": stranger.client, "curator": curator}
        self.cookies = {who: client.cookies.output(attrs=[], header="", sep=";") for who, client in clients.items()}
        self.owner = member.owner
        self.client = Client(raise_request_exception=False)
        self.tokenless = Client(raise_request_exception=False, enforce_csrf_checks=True)
        self.faults = []

        today, kind = timezone.now().date(), KINDS[decode(originals()[0]).kind]
        stored = StoredPuzzle.objects.filter(bank__purpose=Bank.Purpose.ORDINARY).first()
        schedule.daily_code(kind.slug, today)
        start_fill(stored.bank, 1)
        Report.objects.create(code=stored.code, puzzle=stored, reason="other")
        self.rows = {model._meta.model_name: model.objects.first().pk for model in (Daily, Group, Job, Report)}
        self.rows |= {"bank": stored.bank_id, "storedpuzzle": stored.pk, "user": stranger.user.pk}
        own_set = PuzzleSet.objects.create(
            owner=member.user, title=MARKUP, items=[{"code": originals()[0], "title": MARKUP}]
        )
        room = open_room(member.user, own_set)
        self.rows |= {"puzzleset": own_set.pk, "people": Participant.objects.create(room=room, nickname="Fern").pk}
        # By a route's first part, where a name means something else than it does on the rest of the site.
        in_room = {"code": room.code, "key": own_set.key, "number": 1, "part": 1}
        self.local_parameters = {"sets": {"key": own_set.key}, "rooms": in_room, "join": in_room}
        self.drill = Drill.objects.filter(technique=next(iter(kind.techniques))).first()
        self.blank = ".".join("0" for _ in kind.limits(decode(originals()[0])))
        self.parameters = {
            **{"code": originals()[0], "kind": kind.slug, "preset": next(iter(kind.presets))},
            **{"series": kind.slug, "day": today, "slug": self.drill.technique, "frame": 1, "number": 0},
            **{"key": "key", "uidb36": "1", "app_label": "puzzles", "content_type_id": 1, "url": "nowhere"},
        }

    def path(self, route, **changed):
        """A KeyError here means a new parameter, which needs a sound value above."""
        row = next((pk for name, pk in self.rows.items() if f"/{name}/" in route), 1)
        local = self.local_parameters.get(route.split("/")[1], {})
        return route % (self.parameters | local | dict.fromkeys(["pk", "id", "object_id"], row) | changed)

    def form(self, **changed):
        sound = {"entries": self.blank, "answer": self.blank, "owner": self.owner}
        return "&".join(f"{name}={value}" for name, value in (sound | changed).items())

    def ask(self, who, method, path, body="", kind=FORM, client=None):
        client = client or self.client
        client.cookies.clear()
        caches["pages"].clear()
        with transaction.atomic():
            reply = client.generic(method, path, body, kind, HTTP_COOKIE=self.cookies[who], REMOTE_ADDR=next(addresses))
            transaction.set_rollback(True)
        reply.words = "" if reply.streaming else reply.content.decode(errors="replace")
        reply.asked = f"{who}: {method} {path[:200]} {body[:200]!r}"
        self.expect(reply.status_code < 500, reply, reply.exc_info and repr(reply.exc_info[1])[:200])
        self.expect(not ("html" in reply.get("Content-Type", "") and MARKUP in reply.words), reply, "markup")
        self.expect(who in ("member", "curator") or SECRET not in reply.words, reply, "a member's address")
        return reply

    def expect(self, truth, reply, what):
        if not truth:
            self.faults.append(f"{reply.asked} -> {reply.status_code}: {what}")


@pytest.fixture
def site(banks, member, stranger):
    return Site(member, stranger)


@contextmanager
def names_read():
    """Collects the names that a view looks up in its query or form."""
    names = set()

    def spy(method):
        return lambda self, name, *args, **kwargs: names.add(name) or method(self, name, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        for method in ("__getitem__", "__contains__", "getlist"):
            patch.setattr(QueryDict, method, spy(getattr(QueryDict, method)))
        yield names


def insider(group):
    return "curator" if group == "admin" else "member"


def test_the_walk_finds_every_apps_routes():
    known = {
        "/p/%(code)s/",
        "/sync/",
        "/print/",
        "/again/%(code)s/",
        "/train/",
        "/accounts/signup/",
        "/admin/puzzles/job/%(pk)s/retry/",
    }
    assert known <= set(ROUTES)


@pytest.mark.parametrize("group", GROUPS)
def test_nothing_changes_without_a_post_and_its_token(site, group):
    for path in map(site.path, GROUPS[group]):
        for who in ("guest", "stranger", insider(group)):
            reply = site.ask(who, "POST", path, site.form(), client=site.tokenless)
            site.expect(reply.status_code == 403, reply, "no token")
        for method in ("HEAD", "DELETE"):
            with CaptureQueriesContext(connection) as queries:
                reply = site.ask(insider(group), method, f"{path}?{site.form()}")
            writes = [query["sql"] for query in queries if re.match("INSERT|UPDATE|DELETE", query["sql"])]
            # A day gets its puzzle when it is first asked for.
            site.expect(all(re.search("cache_entries|puzzles_daily", sql) for sql in writes), reply, writes)
        # The admin takes any other method for a GET, and allauth looks at a reset key first.
        site.expect(
            group == "admin" or "/key/" in path or reply.status_code in (302, 404, 405), reply, "a wrong method"
        )
    assert not site.faults, "\n".join(site.faults)


@pytest.mark.parametrize("group", GROUPS)
def test_guests_and_strangers_get_nothing_of_a_member_or_a_curator(site, group):
    for path in map(site.path, GROUPS[group]):
        for who in ("guest", "stranger"):
            for reply in (site.ask(who, "GET", f"{path}?{site.form()}"), site.ask(who, "POST", path, site.form())):
                site.expect(group != "admin" or reply.status_code in (302, 403), reply, "let in")
    assert not site.faults, "\n".join(site.faults)


@pytest.mark.parametrize("group", GROUPS)
def test_only_embeds_can_be_framed(site, group):
    for path in map(site.path, GROUPS[group]):
        for who in ("guest", insider(group)):
            reply = site.ask(who, "GET", f"{path}?{site.form()}")
            bars = reply.get("X-Frame-Options") == "DENY", "frame-ancestors 'none'" in reply["Content-Security-Policy"]
            site.expect(set(bars) == {not path.startswith("/embed/")}, reply, "framing")
    assert not site.faults, "\n".join(site.faults)


@pytest.mark.parametrize("group", GROUPS)
def test_junk_in_an_address_breaks_nothing(site, group):
    who = insider(group)
    for route in GROUPS[group]:
        for name in re.findall(r"%\((\w+)\)s", route):
            for junk in JUNK:
                site.ask(who, "GET", f"{site.path(route, **{name: junk})}?{site.form()}")
    assert not site.faults, "\n".join(site.faults)


@pytest.mark.parametrize("group", GROUPS)
def test_junk_in_a_query_breaks_nothing(site, group):
    who = insider(group)
    for path in map(site.path, GROUPS[group]):
        query = site.form() if group == "play" else ""
        with names_read() as names:
            page = site.ask(who, "GET", f"{path}?{query}").words
        # The admin's filters and the booklet's form take the query whole, so their names come from the page.
        names.update(re.findall(r'href="\?(\w+)=', page))
        for form in re.findall(r"<form(?![^>]*post).*?</form>", page, re.DOTALL):
            names.update(re.findall(r' name="([\w-]+)"', form))
        for name in sorted(name for name in names if not name.startswith("_")):
            for junk in JUNK:
                site.ask(who, "GET", f"{path}?{query}&{name}={junk}")
    assert not site.faults, "\n".join(site.faults)


@pytest.mark.parametrize("group", GROUPS)
def test_junk_in_a_post_breaks_nothing(site, group):
    for path in map(site.path, GROUPS[group]):
        for who in {"admin": ["curator"], "accounts": ["guest", "member"], "play": ["member"]}[group]:
            with names_read() as names:
                status = site.ask(who, "POST", path, site.form()).status_code
            if status == 405:
                continue
            # The admin reads its chosen rows only under a real action.
            page = site.ask(who, "GET", path).words
            actions = re.findall(r'<select name="action".*?<option value="(\w+)"', page, re.DOTALL)
            for junk in JUNK:
                form = dict.fromkeys(sorted(names - {"owner"}), junk)
                site.ask(who, "POST", path, site.form(**form))
                for action in actions:
                    site.ask(who, "POST", path, f"action={action}&index=0&_selected_action={junk}")
            for body in BODIES if group == "play" else BODIES[-1:]:
                for kind in TYPES:
                    site.ask(who, "POST", path, body, kind)
    assert not site.faults, "\n".join(site.faults)
