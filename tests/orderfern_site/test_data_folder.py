import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.installation import new_installation
from orderfern_site.data_folder import close_to_others, make_private_database
from tests.processes import ORDERFERN, running, wait_for


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_others(folder):
    return [path.name for path in [folder, *folder.iterdir()] if mode(path) & 0o077]


@pytest.fixture
def open_folder(tmp_path):
    """As an earlier version left it, with a connection that keeps the database's other two files there."""
    folder = tmp_path / "data"
    (folder / "broker").mkdir(parents=True)
    with closing(sqlite3.connect(folder / "orderfern.sqlite3")) as database:
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE kept (id)")
        for path in [folder, *folder.iterdir()]:
            path.chmod(0o755 if path.is_dir() else 0o644)
        assert len(open_to_others(folder)) == 5
        yield folder


@pytest.mark.processes
def test_setting_up_makes_a_new_database_private(tmp_path):
    folder = tmp_path / "new"
    subprocess.run([*ORDERFERN, "migrate"], env=new_installation(folder), umask=0, check=True)
    assert (mode(folder), mode(folder / "orderfern.sqlite3")) == (0o700, 0o600)


def test_an_existing_database_is_closed(open_folder):
    make_private_database(open_folder / "orderfern.sqlite3")
    assert open_to_others(open_folder) == ["broker"]


@pytest.mark.processes
def test_serve_closes_an_existing_folder_and_all_that_it_writes(open_folder):
    command = [*ORDERFERN, "serve", "--only", "beat"]
    with running(command, new_installation(open_folder), umask=0):
        message = wait_for(lambda: next((open_folder / "broker").glob("*.msg"), None))
        assert open_to_others(open_folder) == []
        assert mode(message) == 0o600


def test_a_folder_that_everyone_shares_stays_open_and_the_database_in_it_does_not(tmp_path):
    tmp_path.chmod(0o1777)
    make_private_database(tmp_path / "orderfern.sqlite3")
    assert (mode(tmp_path), mode(tmp_path / "orderfern.sqlite3")) == (0o1777, 0o600)


def test_a_mode_that_cannot_be_changed_is_named_in_the_log(open_folder, monkeypatch, caplog):
    def refuse(*_):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(Path, "chmod", refuse)
    close_to_others(open_folder)
    assert f"Could not close {open_folder}" in caplog.text
