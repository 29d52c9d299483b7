import json
import subprocess
import sys
from functools import partial

import pytest
from django.conf import settings
from django.test import Client

from accounts.models import User
from accounts.syncing import progress_file
from accounts.syncing import views as sync_views
from play.guards import budget, rate_limits
from play.models import Game
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import TooHard
from puzzles.models import Tally
from puzzles.starter import originals
from tests import formats
from tests.accounts.documents import PASSWORD, post, record, result, save
from tests.bad_input.past_limits import ANY, PAST_LIMITS, code, four_winds
from tests.processes import ROOT, this_installation

SCHOOL = 120
LARGE = code(four_winds(20))
BLANK = ".".join("0" * 80)


@pytest.mark.processes
@pytest.mark.skipif(sys.platform != "linux", reason="measures its own memory in /proc")
def test_input_past_each_limit_is_refused_unsolved_and_under_a_cap_on_memory(transactional_db, member):
    command = [sys.executable, "-m", "tests.bad_input.past_limits", member.client.session.session_key, member.owner]
    environment = this_installation() | {"SECRET_KEY": settings.SECRET_KEY}
    run = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    answers = dict(map(json.loads, run.stdout.splitlines()))
    wrong = {
        name: answers[name][:300]
        for name, (_, start, words) in PAST_LIMITS.items()
        if not (answers[name].startswith(start) and words in answers[name])
    }
    assert not wrong


def test_a_child_that_outgrows_its_memory_is_too_hard():
    with pytest.raises(TooHard):
        budget.in_child(partial(bytearray, 600_000_000), budget.SECONDS_TO_SOLVE)


def test_a_large_board_is_proved_and_explained_outside_the_web_process(db, client, monkeypatch):
    for name in ("prove", "explain"):
        monkeypatch.setattr(type(KINDS["four-winds"]), name, _named(name))
    assert client.get(f"/p/{LARGE}/").text.count('role="gridcell"') == 400
    assert "explained-step" in client.get(f"/p/{LARGE}/explain/?entries={BLANK}").text


def _named(name):
    """A method is pickled by its name, so a child finds the real one."""

    def method(*_):
        raise AssertionError("in the web process")

    method.__name__ = name
    return method


def test_a_large_board_whose_time_is_up_is_a_verdict(db, client, monkeypatch):
    monkeypatch.setattr(budget, "SECONDS_TO_SOLVE", 0)
    assert "could not be proved" in client.get(f"/p/{code(four_winds(19))}/").text


def test_saves_and_finishes_run_no_solver(member, monkeypatch):
    entries, label = [0, 17, 0, 0] * 18, {"code": code(four_winds(18)), "kind": "four-winds"}
    finish = result(ANY, entries=entries, **label)
    monkeypatch.setattr("play.guards.untrusted._proof", None)
    assert len(member.sync(results=[finish])["results"]) == 1
    assert post(member.client, "/finish/", finish).status_code == 200


@pytest.mark.parametrize("cut", [0, 40])
def test_a_large_file_gets_the_same_answer_from_a_child(db, client, monkeypatch, cut):
    text = formats.text("progress-1.json")[: -cut or None]
    here = post(client, "/stats/import/", text)
    monkeypatch.setattr(progress_file, "LARGEST_IN_PROCESS", 0)
    there = post(client, "/stats/import/", text)
    assert (there.status_code, there.text) == (400 if cut else 200, here.text)


def test_a_school_signs_up_mistypes_and_signs_in_within_a_minute(banks):
    """This tries the counts. `scripts/stress school` tries the allowance of time too."""
    for number in range(SCHOOL):
        pupil, name = Client(), f"pupil{number}"
        assert pupil.post("/accounts/signup/", {"username": name, "password1": "password"}).status_code == 200
        assert pupil.post("/accounts/signup/", {"username": name, "password1": PASSWORD}).url == "/accounts/"
        pupil.post("/accounts/logout/")
        assert pupil.post("/accounts/login/", {"login": name, "password": "mistyped"}).status_code == 200
        assert pupil.post("/accounts/login/", {"login": name, "password": PASSWORD}).url == "/accounts/"
    assert User.objects.count() == SCHOOL


def test_a_limited_account_loses_nothing_and_holds_up_nobody_else(member, stranger, monkeypatch, time_machine):
    monkeypatch.setattr(sync_views, "EXCHANGES_A_MINUTE", 3)
    member.sync(saves=[save(record(ANY, 1200))])  # Three exchanges' worth of bytes.
    later = save(record(ANY, 1201), base=1)
    refusal = member.send(saves=[later])
    assert (refusal.status_code, refusal["Retry-After"], Game.objects.get().revision) == (429, "60", 1)
    stranger.sync()
    time_machine.shift(60)
    assert member.sync(saves=[later])["answers"] == {later["id"]: {"revision": 2}}


def test_a_members_saves_draw_on_their_own_time_alone(member, stranger, client):
    rate_limits.meter.add(("work", "127.0.0.1"), rate_limits.SECONDS_OF_WORK)
    rate_limits.meter.add(("work", stranger.user.pk), rate_limits.SECONDS_OF_WORK)
    assert member.client.get("/csrf/").status_code == 204
    assert member.sync(saves=[save(record(ANY, 3))])["until"] == 1
    assert rate_limits.meter.add(("work", member.user.pk), 0) > 0
    assert "from your account" in stranger.send().text
    assert "from your address" in member.send(client).text


def test_an_address_past_its_time_gets_only_cached_pages_and_its_finish_counts_later(banks, client, time_machine):
    puzzle = ANY.kind.decode(originals()[0])
    finish = result(ANY, code=originals()[0], entries=list(ANY.kind.prove(puzzle).solutions[0]))
    client.get("/daily/")
    rate_limits.meter.add(("work", "127.0.0.1"), rate_limits.SECONDS_OF_WORK)
    paths = ["/daily/", ANY.path, f"{ANY.path}mistakes/", "/futoshiki/deal/4-easy/", "/print/preview/"]
    assert [client.get(path).status_code for path in paths] == [200, 429, 429, 429, 429]
    assert (post(client, "/finish/", finish).status_code, Tally.objects.count()) == (429, 0)
    time_machine.shift(60)
    assert (post(client, "/finish/", finish).status_code, Tally.objects.get().finishes) == (200, 1)


@pytest.mark.parametrize("path", ["/finish/", "/stats/import/", "/enter/check/", f"{ANY.path}report/"])
def test_a_guests_posts_are_counted_across_processes(db, client, monkeypatch, path):
    monkeypatch.setattr(rate_limits, "_shared_count", lambda key: 1000)
    assert client.post(path).status_code == 429


def test_a_file_whose_time_is_up_is_refused(db, client, monkeypatch):
    monkeypatch.setattr("accounts.syncing.progress_file.LARGEST_IN_PROCESS", 0)
    monkeypatch.setattr("accounts.syncing.progress_file.SECONDS_TO_CHECK", 0)
    reply = post(client, "/stats/import/", formats.text("progress-1.json"))
    assert (reply.status_code, "takes more to check" in reply.text) == (413, True)
