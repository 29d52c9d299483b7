import json
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from django.template.loader import render_to_string
from django.test import Client

from play.boards.board import free_board
from puzzles.kinds.registry import KINDS, decode, encode
from puzzles.models import StoredPuzzle
from puzzles.starter import load_starter_banks, originals
from tests.clocks import NOON

pytestmark = pytest.mark.usefixtures("banks")

FUTOSHIKI = KINDS["futoshiki"]


def futoshiki(size, first_row):
    givens = [first_row + [None] * (size - len(first_row))] + [[None] * size] * (size - 1)
    return encode(FUTOSHIKI.from_json({"givens": givens, "less": []}))


def test_every_preset_deals_a_board_under_its_own_title(client):
    for kind in KINDS.values():
        for preset in kind.presets.values():
            page = client.get(f"/{kind.slug}/deal/{preset.slug}/", follow=True).text
            assert f"<title>{kind.name} {preset.label} ·" in page
            assert (page.count('role="row"'), page.count(f'data-rows="{preset.size}"')) == (preset.size, 1)


def test_no_what_ifs_narrows_hard_from_five_and_nothing_else(client):
    load_starter_banks(per_bank=10)
    for preset in FUTOSHIKI.presets.values():
        for _ in range(8 if preset.without_what_ifs else 1):
            board = free_board(client.get(f"/futoshiki/deal/{preset.slug}/?no-what-ifs").url.split("/")[2])
            assert (board.preset, board.data["suitsNoWhatIfs"]) == (preset, True)
            assert not preset.without_what_ifs or "what-if" not in FUTOSHIKI.grade(board.puzzle).techniques


def test_a_bank_with_only_what_ifs_says_so_and_its_boards_do_not_suit_that_choice(client):
    StoredPuzzle.objects.exclude(techniques__contains="what-if").delete()
    reply = client.get("/futoshiki/deal/5-hard/?no-what-ifs")
    assert (reply.status_code, "turn off “No what-ifs”" in reply.text) == (404, True)
    assert '"suitsNoWhatIfs": false' in client.get("/futoshiki/deal/5-hard/", follow=True).text


def test_an_empty_bank_says_so(client):
    StoredPuzzle.objects.all().delete()
    reply = client.get("/futoshiki/deal/4-easy/")
    assert (reply.status_code, reply["Content-Type"]) == (404, "text/plain; charset=utf-8")
    assert "no puzzles of this level" in reply.text


def test_a_link_shows_each_version_as_it_is_and_needs_no_bank(client, cases):
    StoredPuzzle.objects.all().delete()
    for version in cases.kind.versions(cases.puzzle):
        page = client.get(f"/p/{encode(version)}/").text
        data = json.loads(re.search('<script id="board-data" type="application/json">(.*?)</script>', page)[1])
        assert decode(data["code"]) == version
        assert data["clues"] == json.loads(json.dumps(cases.kind.layout(version)["clues"]))


def test_a_title_is_printed_as_it_is(cases, rf):
    board = replace(free_board(encode(cases.puzzle)), name="a~~b<i>")
    page = render_to_string("play/board.html", {"board": board}, rf.get("/"))
    assert "<h1>a~~b&lt;i&gt; " in page


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        (futoshiki(4, [1, 1]), 200, "has no solution"),
        (futoshiki(4, [1, 2]), 200, "has several solutions"),
        (futoshiki(10, [1]), 200, "too large to play"),
        (originals()[0][:-2], 404, "holds no puzzle"),
        ("<b>", 404, "holds no puzzle"),
    ],
)
def test_a_link_to_no_game_shows_the_verdict(client, code, status, words):
    reply = client.get(f"/p/{code}/")
    assert reply.status_code == status
    assert words in reply.text
    assert "gridcell" not in reply.text
    assert "<b>" not in reply.text


def test_a_level_address_for_another_puzzle_is_only_a_link(client, cases):
    assert client.get(f"/level/8/{cases.code}/").url == cases.path


def test_playing_pages_are_the_same_for_everyone_under_a_strict_policy(client, cases, django_user_model):
    member = Client()
    member.force_login(django_user_model.objects.create_user("fern"))
    for path in ["/", cases.path, "/daily/", "/practice/", f"/{cases.kind.slug}/"]:
        reply = client.get(path)
        assert reply.content == member.get(path).content
        assert not reply.cookies
        assert "Cookie" not in reply.get("Vary", "")
        assert "default-src 'self'" in reply["Content-Security-Policy"]
        assert "unsafe" not in reply["Content-Security-Policy"]


def test_the_daily_4x4_rotates_by_utc_day(client, time_machine):
    for moment, index in [("1970-01-01T00:00", 0), ("1970-01-24T23:59", 23), ("2026-12-25T00:00", 20812 % 24)]:
        time_machine.move_to(datetime.fromisoformat(moment).replace(tzinfo=UTC), tick=False)
        assert client.get("/daily/").context["board"].puzzle == decode(originals()[index])


def test_a_date_is_served_only_once_it_has_begun_somewhere(client, time_machine):
    for hour, status in [(9, 404), (10, 200)]:
        time_machine.move_to(datetime(2026, 3, 31, hour, tzinfo=UTC))
        for path in ["/daily/4x4/2026-04-01/", "/?day=2026-04-01", "/daily/4x4/calendar/?month=2026-04"]:
            assert client.get(path).status_code == status, path


@pytest.mark.parametrize(
    "path",
    [
        "/daily/4x4/2026-02-30/",
        "/daily/4x4/0001-01-01/",
        "/daily/chess/",
        "/daily/4x4/calendar/?month=junk",
        "/daily/4x4/calendar/?month=9999-12",
        "/?day=junk",
        "/practice/junk/",
        "/futoshiki/deal/10-easy/",
    ],
)
def test_a_made_up_address_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_the_calendar_of_a_scheduled_series_starts_with_the_installation(client):
    reply = client.get("/daily/futoshiki/calendar/")
    assert reply.context["first"] == NOON.date()
    assert client.get("/daily/futoshiki/2020-01-01/").status_code == 404


@pytest.mark.parametrize("slug", KINDS)
def test_how_to_play_has_every_part(client, slug):
    page = client.get(f"/{slug}/how-to-play/").text
    for heading in ["Rules", "Controls", "Tips", "How the puzzles are made and graded", "Questions"]:
        assert f"<h2>{heading}</h2>" in page
    assert page.count('class="picture"') >= 5
    questions = " ".join(re.findall("<summary>(.*?)</summary>", page))
    assert [topic for topic in ["guess", "one answer", "colours", " red", "phone"] if topic not in questions] == []


def test_how_to_play_futoshiki_tells_its_story(client):
    page = client.get("/futoshiki/how-to-play/").text
    facts = ["Japanese", "inequality", "576", "161,280", "5.5×10²⁷", "vertical signs", "chain", "Pairs", "What-ifs"]
    assert [fact for fact in facts if fact not in page] == []
