import pytest

from puzzles.models import Tally
from puzzles.starter import load_starter_banks
from tests.accounts.documents import other_puzzles, post, result
from tests.cases import CASES

ANY = CASES["futoshiki"]


@pytest.mark.parametrize(
    ("context", "finished_at", "counted"),
    [("free", 2000, 0), ("daily:4x4:2026-03-10", 2000, 0), ("daily:4x4:2026-04-03", 2000, 1), ("free", 500, 1)],
)
def test_a_tally_leaves_out_a_repeat_of_what_another_device_solved(member, context, finished_at, counted):
    load_starter_banks(per_bank=1)
    (puzzle,) = other_puzzles(ANY, 1)
    finish = result(ANY, context=context, finishedAt=finished_at, **puzzle)
    member.sync(results=[result(ANY, context="daily:4x4:2026-03-10", finishedAt=1000, **puzzle), finish])
    assert post(member.client, "/finish/", finish).status_code == 200
    assert Tally.objects.count() == counted
