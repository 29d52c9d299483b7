from collections import Counter
from random import Random

import pytest
from django.core.management import CommandError, call_command

from puzzles.jobs import drilling
from puzzles.jobs.routine import find_drills_if_due
from puzzles.kinds.registry import KINDS, encode
from puzzles.models import Drill, Job, StoredPuzzle
from puzzles.starter import starter_codes
from puzzles.teaching.drills import pick_drill
from tests.puzzles.catalogue import admit, bank, fingerprint, finish, spare, starters

FUTOSHIKI = KINDS["futoshiki"]


@pytest.fixture
def one_bank(banks):
    Drill.objects.all().delete()
    StoredPuzzle.objects.filter(bank__purpose="ordinary").exclude(bank=bank()).delete()
    StoredPuzzle.objects.update(searched_for_drills=False)


def search():
    find_drills_if_due()
    return [finish(job).progress for job in Job.objects.active()]


def picked(technique="last-square"):
    random = Random(1)
    drills = [pick_drill(FUTOSHIKI, technique, random) for _ in range(20)]
    return {drill[0] for drill in drills if drill}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_technique_has_a_drill_on_a_new_installation(banks, kind):
    for technique in kind.techniques.values():
        puzzle, entries = pick_drill(kind, technique.slug, Random(1))
        assert kind.explain(puzzle, kind.prove(puzzle).solutions[0], entries).technique == technique.slug


def test_puzzles_of_the_ordinary_banks_are_searched_once_as_they_arrive(one_bank):
    admit(spare(preset=FUTOSHIKI.week[0]), bank(FUTOSHIKI.week[0], "daily"))
    assert search() == [3]
    assert search() == []
    admit(spare(), bank())
    assert search() == [1]
    assert picked() == {*starters()[:3], spare()}
    assert set(Counter(Drill.objects.values_list("code", "technique")).values()) == {1}


def test_a_large_bank_is_searched_only_so_far(one_bank, monkeypatch):
    monkeypatch.setattr(drilling, "PUZZLES_FROM_A_BANK", 2)
    assert search() == [2]
    assert search() == []


def test_a_retired_puzzles_drills_drop_out(one_bank):
    search()
    bank().puzzles.exclude(fingerprint=fingerprint(starters()[0])).update(status="retired")
    assert picked() == {starters()[0]}


def test_a_position_that_no_longer_needs_its_technique_is_passed_over(one_bank):
    search()
    Drill.objects.update(technique="x-wing")
    assert picked("x-wing") == set()


def test_the_starter_file_is_made_from_starter_puzzles(monkeypatch, capsys):
    command = "puzzles.management.commands.starter_drills"
    monkeypatch.setattr(f"{command}.starter_codes", lambda kind, preset: starter_codes(kind, preset)[:1])
    call_command("starter_drills", "four-winds")
    assert f"\ncounting {encode(starters('5', 'four-winds')[0])} " in capsys.readouterr().out
    monkeypatch.setattr(f"{command}.starter_codes", lambda kind, preset: ())
    with pytest.raises(CommandError, match="No starter puzzle needs"):
        call_command("starter_drills", "four-winds")
