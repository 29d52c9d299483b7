import subprocess

import pytest

from play.boards.explain import explanation_of
from play.guards import untrusted
from play.learn.positions import exercise_at
from puzzles.banks.catalogue import examine, store
from puzzles.models import StoredPuzzle
from tests.puzzles.kinds.four_winds.boards import KIND, blank, solution_of, starters

LARGE = starters("12x12")[-1]
TURNED = KIND.versions(LARGE)[3]
CODE = KIND.encode(TURNED)
BLANK = ".".join(map(str, blank(TURNED)))
DRILL = f"/drill/{KIND.explain(TURNED, solution_of(TURNED), blank(TURNED)).technique}/{CODE}/"
HELP = [f"/p/{CODE}/", f"/p/{CODE}/explain/?entries={BLANK}", f"/enter/{CODE}/", f"/enter/{CODE}/steps/"]


@pytest.fixture
def children(monkeypatch):
    """The child processes that requests start. Earlier tests' answers are forgotten."""
    started, run = [], subprocess.check_output

    def recorded(command, **options):
        started.append(command)
        return run(command, **options)

    monkeypatch.setattr(subprocess, "check_output", recorded)
    for cached in (untrusted._proof, explanation_of, exercise_at):
        cached.cache_clear()
    return started


@pytest.fixture
def stored(banks):
    return store(examine(LARGE, None), StoredPuzzle.Source.IMPORTED).stored


@pytest.mark.parametrize("status", ["published", "retired"])
def test_a_banks_large_board_gets_help_and_drills_in_any_version_with_no_child(client, children, stored, status):
    StoredPuzzle.objects.filter(pk=stored.pk).update(status=status)
    paths = [*HELP, f"{DRILL}?entries={BLANK}", f"{DRILL}verdict/?entries={BLANK}&answer={BLANK}"]
    assert [client.get(path).status_code for path in paths] == [200] * len(paths)
    assert children == []


def test_the_same_board_from_outside_is_solved_in_children_and_so_are_its_drills(db, client, children):
    assert [client.get(path).status_code for path in HELP] == [200] * len(HELP)
    assert len(children) == len(HELP)
    assert client.get(f"{DRILL}?entries={BLANK}").status_code == 200
    assert len(children) == len(HELP) + 1


def test_a_large_board_that_failed_its_audit_is_trusted_no_longer(client, children, stored):
    StoredPuzzle.objects.filter(pk=stored.pk).update(status="faulty", fault="It could not be proved.")
    assert client.get(HELP[0]).status_code == 200
    assert len(children) == 1
