"""Which commands make a site, and backing one up and restoring it."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from benchmarks.installation import new_installation
from orderfern_site.data_folder import not_in_use
from tests.processes import ORDERFERN, running, wait_for

pytestmark = pytest.mark.processes
DATABASE = "orderfern.sqlite3"


def run(folder, *arguments, **variables):
    environment = new_installation(folder) | variables
    return subprocess.run([*ORDERFERN, *arguments], env=environment, capture_output=True, text=True, umask=0)


def query(folder, sql):
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def members(folder):
    return [name for [name] in query(folder, "SELECT username FROM accounts_user")]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    made = run(folder, "createsuperuser", "--no-input", "--username=fern", "--email=")
    assert made.stderr == f"Made a new site in {folder}.\n"
    (folder / "secret-key").write_text("the first key")
    return folder


@pytest.fixture
def site(original, tmp_path):
    return shutil.copytree(original, tmp_path / "site")


@pytest.mark.parametrize("command", ["bank export", "backup {}", "dumpdata", "changepassword fern", "migrate --plan"])
def test_a_command_in_the_wrong_folder_says_so_and_makes_nothing(tmp_path, command):
    done = run(tmp_path, *command.format(tmp_path / "backup").split())
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert f"There is no site in {tmp_path}." in done.stderr


@pytest.mark.parametrize("command", ["check --deploy", "bank --help", "help bank"])
def test_checking_and_asking_for_help_need_no_site(tmp_path, command):
    assert (run(tmp_path, *command.split()).returncode, list(tmp_path.iterdir())) == (0, [])


def test_a_backup_has_what_is_still_in_the_log_and_a_restore_sets_the_later_site_aside(site, tmp_path):
    backup = tmp_path / "backups" / "it's #1?"
    with closing(sqlite3.connect(site / DATABASE, isolation_level=None)) as live:
        live.execute("UPDATE accounts_user SET username = 'moss'")
        assert "members: 1, games: 0" in run(site, "backup", backup).stdout
        live.execute("UPDATE accounts_user SET username = 'later'")
        crashed = shutil.copytree(site, tmp_path / "crashed")
    modes = {path.name: path.stat().st_mode & 0o777 for path in [backup, *backup.iterdir()]}
    assert modes == {backup.name: 0o700, DATABASE: 0o600, "secret-key": 0o600}
    assert "not an empty folder" in run(site, "backup", backup).stderr

    (crashed / "secret-key").write_text("a later key")
    restored = run(crashed, "restore", backup)
    [aside] = crashed.glob("before-restore-*")
    assert str(aside) in restored.stdout
    assert (members(crashed), (crashed / "secret-key").read_text()) == (["moss"], "the first key")

    assert "made a new one" in run(tmp_path / "new", "restore", aside).stdout
    assert (members(tmp_path / "new"), (tmp_path / "new" / "secret-key").read_text()) == (["later"], "a later key")


def cut_short(folder):
    with (folder / DATABASE).open("r+b") as file:
        file.truncate(100_000)


FAULTS = {
    "not a backup": lambda folder: (folder / DATABASE).unlink(),
    "not the database of a site": lambda folder: (folder / DATABASE).write_bytes(b""),
    "not a database": lambda folder: (folder / DATABASE).write_text("Dear diary. " * 100),
    "malformed": cut_short,
    "a later version": lambda folder: query(folder, "INSERT INTO django_migrations VALUES (999, 'play', '9999', '')"),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_backup_is_refused_and_the_site_stays(site, original, tmp_path, cause):
    backup = shutil.copytree(original, tmp_path / "backup")
    FAULTS[cause](backup)
    done = run(site, "restore", backup)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert (members(site), [path for path in site.iterdir() if path.is_dir()]) == (["fern"], [])


def test_a_refused_restore_makes_no_data_folder(original, tmp_path):
    backup = shutil.copytree(original, tmp_path / "backup")
    cut_short(backup)
    before = set(tmp_path.iterdir())
    assert "malformed" in run(tmp_path / "new" / "data", "restore", backup).stderr
    assert set(tmp_path.iterdir()) == before


def test_a_running_site_is_not_restored_over(site, original):
    with running([*ORDERFERN, "serve", "--only", "beat"], new_installation(site)):
        wait_for((site / "set-up.lock").exists)
        assert "is running. Stop it first." in run(site, "restore", original).stderr
    with not_in_use(site):
        assert not list(site.glob("before-restore-*"))


def test_a_site_on_postgresql_is_pointed_to_its_own_tools(tmp_path, original):
    assert "pg_restore" in run(tmp_path, "restore", original, DATABASE_URL="postgres://localhost/none").stderr
