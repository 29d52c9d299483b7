from collections import Counter

from puzzles.kinds.registry import KINDS
from puzzles.models import Bank, StoredPuzzle
from puzzles.starter import load_starter_banks, originals
from tests.puzzles.catalogue import bank


def test_a_new_installation_holds_80_of_each_futoshiki_and_the_originals(db):
    load_starter_banks()
    held = Counter(StoredPuzzle.objects.filter(bank__kind="futoshiki").values_list("bank__preset", flat=True))
    assert held == dict.fromkeys(KINDS["futoshiki"].presets, 80) | {"": 24}
    assert set(bank("", "originals").puzzles.values_list("code", flat=True)) == set(originals())


def test_every_weekday_has_a_daily_bank_which_starts_empty(banks):
    daily = Bank.objects.filter(purpose="daily")
    assert {(b.kind, b.preset) for b in daily} == {(kind.slug, day) for kind in KINDS.values() for day in kind.week}
    assert not StoredPuzzle.objects.filter(bank__in=daily).exists()


def test_loading_again_doubles_nothing_and_undoes_no_curation(banks):
    Bank.objects.update(target=7)
    StoredPuzzle.objects.update(status="retired")
    before = list(StoredPuzzle.objects.order_by("pk").values())
    load_starter_banks(per_bank=3)
    assert list(StoredPuzzle.objects.order_by("pk").values()) == before
    assert set(Bank.objects.values_list("target", flat=True)) == {7}
