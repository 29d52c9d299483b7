from collections import Counter
from random import Random

import pytest

from puzzles.banks.dealing import deal
from puzzles.kinds.registry import KINDS
from puzzles.starter import load_starter_banks
from tests.puzzles.catalogue import admit, bank, fingerprint, spare, starters

pytestmark = pytest.mark.usefixtures("banks")
FUTOSHIKI = KINDS["futoshiki"]
A, B, C = map(fingerprint, starters()[:3])


def deals(met=(), count=30, preset="4-easy", hardest=""):
    random = Random(1)
    return [deal(FUTOSHIKI, FUTOSHIKI.presets[preset], met, random, hardest) for _ in range(count)]


def dealt(met=()):
    return set(map(fingerprint, deals(met)))


def test_a_puzzle_that_was_met_is_not_dealt_in_any_version():
    assert dealt() == {A, B, C}
    assert dealt([A, C]) == {B}


def test_every_version_is_dealt():
    assert set(deals([B, C], count=120)) == set(FUTOSHIKI.versions(starters()[0]))


def test_when_all_were_met_the_one_met_longest_ago_returns():
    assert dealt(["not in this bank", C, A, B]) == {C}
    assert dealt([C, A, B, C]) == {A}


@pytest.mark.parametrize("status", ["review", "retired", "faulty"])
def test_only_published_puzzles_are_dealt(status):
    bank().puzzles.filter(fingerprint=A).update(status=status)
    assert dealt() == {B, C}
    assert dealt([A, B, C]) == {B}


def test_a_damaged_code_is_passed_over():
    bank().puzzles.exclude(fingerprint=A).update(code="f1!")
    assert dealt() == dealt([A]) == {A}


def test_the_dailies_banks_are_never_dealt_from():
    preset = FUTOSHIKI.week[0]
    assert admit(spare(preset=preset), bank(preset, "daily")).outcome == "new"
    bank(preset).puzzles.update(status="retired")
    assert deals(count=1, preset=preset) == [None]


def test_every_puzzle_of_a_bank_has_a_fair_chance():
    load_starter_banks(per_bank=20)
    times = Counter(map(fingerprint, deals(count=400)))
    assert len(times) == 20
    assert max(times.values()) < 40


def test_a_deal_by_technique_keeps_to_it_even_when_all_were_met():
    load_starter_banks(per_bank=10)
    plain = [each for each in starters("6-hard")[:10] if "what-if" not in FUTOSHIKI.grade(each).techniques]
    met = list(map(fingerprint, plain))
    assert set(map(fingerprint, deals(preset="6-hard", hardest="x-wing"))) == set(met)
    assert set(map(fingerprint, deals(met, preset="6-hard", hardest="x-wing"))) == {met[0]}


@pytest.mark.parametrize(("preset", "hardest"), [("4-easy", ""), ("6-hard", "what-if")])
def test_a_deal_takes_two_queries(django_assert_num_queries, preset, hardest):
    with django_assert_num_queries(2 * 10):
        deals([A], count=10, preset=preset, hardest=hardest)
