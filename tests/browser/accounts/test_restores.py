"""After the operator restores a backup, the devices bring back what it lacks."""

import json

from playwright.sync_api import expect

from accounts.models import Preferences
from play.models import Game, Ledger, Result, SolveLog, Stamp, TrainingRecord
from tests.accounts.documents import other_puzzles
from tests.browser.accounts.members import expect_saved, stats, sync
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]
TABLES = (Game, Ledger, Preferences, Result, SolveLog, Stamp, TrainingRecord)


def back_up():
    rows = {model: list(model.objects.all()) for model in TABLES}

    def restore():
        for model, held in rows.items():
            model.objects.all().delete()
            model.objects.bulk_create(held)

    return restore


def solve(player, puzzle):
    player.open(f"/p/{puzzle['code']}/").solve_by_digits()
    sync(player)
    expect_saved(player)


def test_a_device_whose_revisions_were_given_out_again_sends_and_fetches_what_is_missing(signed_in):
    first, lost, *later = other_puzzles(FUTOSHIKI, 4)
    one, other = signed_in(), signed_in()
    solve(one, first)
    restore = back_up()
    solve(other, lost)
    other.page.goto("about:blank")
    restore()
    for puzzle in later:
        solve(one, puzzle)

    assert "Solves 4" in stats(other)
    expect_saved(other)
    assert (Result.objects.count(), SolveLog.objects.count(), Game.objects.count()) == (4, 4, 4)
    assert "Solves 4" in stats(one)


def test_moves_made_apart_across_a_restore_are_both_offered(signed_in):
    one, other = signed_in(), signed_in()
    one.open(FUTOSHIKI.path).play(FUTOSHIKI.moves[:1])
    sync(one)
    one.page.goto("about:blank")
    restore = back_up()
    sync(other.open(FUTOSHIKI.path))
    other.press("u")
    sync(other)
    other.page.context.set_offline(True)
    other.press("y")
    restore()
    one.open(FUTOSHIKI.path).play([["End", "Shift+Digit2"], ["Home", "ArrowRight", "3"]])
    sync(one)
    held = json.loads(Game.objects.get().record)

    other.page.context.set_offline(False)
    expect(other.page.get_by_role("dialog", name="Which board will you keep?")).to_be_visible()
    assert json.loads(Game.objects.get().record) == held
