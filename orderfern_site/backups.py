"""Backups of a site on SQLite. A backup is a folder with the database, and the secret key if that is a file."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from orderfern_site.data_folder import make_private_folder, not_in_use
from orderfern_site.database import sqlite_file
from orderfern_site.settings.environment import DATA_DIR

DATABASE = "orderfern.sqlite3"
KEY = settings.SECRET_KEY_FILE.name
COUNTED = {
    "members": "accounts_user",
    "games": "play_game",
    "results": "play_result",
    "puzzles": "puzzles_storedpuzzle",
}


def back_up(folder: Path) -> str:
    """Returns what the backup holds. The folder appears only once its contents have been checked."""
    with _on_sqlite("back up"):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise CommandError(f"{folder} is not an empty folder. Name a new folder, so that no backup is overwritten.")
        with _checked_copy(DATA_DIR, folder) as (draft, contents):
            make_private_folder(folder)
            _move_site(draft, folder)
        return contents


def restore(folder: Path) -> tuple[str, Path | None]:
    """Returns what the site now holds, and where the site that it replaced was put."""
    with _on_sqlite("restore"):
        if not (folder / DATABASE).is_file():
            raise CommandError(
                f"{folder} is not a folder with {DATABASE} in it, so it is not a backup. Name a backup’s folder."
            )
        with _checked_copy(folder, DATA_DIR) as (draft, contents):
            make_private_folder(DATA_DIR)
            with not_in_use(DATA_DIR):
                return contents, _replace_site(draft)


def _replace_site(draft: Path) -> Path | None:
    """Returns where the old site was put, if there was one."""
    aside = None
    if any(DATA_DIR.glob(f"{DATABASE}*")):
        if not (draft / KEY).exists():
            _copy_key(DATA_DIR, draft)
        aside = Path(tempfile.mkdtemp(prefix=f"before-restore-{timezone.now():%Y-%m-%d}-", dir=DATA_DIR))
        _move_site(DATA_DIR, aside)
    _move_site(draft, DATA_DIR)
    return aside


@contextmanager
def _on_sqlite(verb: str) -> Iterator[None]:
    if not sqlite_file():
        raise CommandError("DATABASE_URL is set, and this command is for SQLite. Use pg_dump and pg_restore.")
    try:
        yield
    except BlockingIOError:
        raise CommandError(f"The site in {DATA_DIR} is running. Stop it first.") from None
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Could not {verb} the site: {error}") from None


@contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[tuple[Path, str]]:
    """A draft on the target's disk, so that a rename moves it there. A copy that fails makes no folder."""
    parent = next(folder for folder in (target, *target.parents) if folder.exists())
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=parent) as name:
        draft = Path(name)
        (draft / DATABASE).touch(mode=0o600)
        with (
            closing(sqlite3.connect(f"{(source / DATABASE).as_uri()}?mode=ro", uri=True, timeout=20)) as original,
            closing(sqlite3.connect(draft / DATABASE)) as copy,
        ):
            try:
                original.backup(copy)
                # One file, which can be read from a disk that cannot be written to.
                copy.execute("PRAGMA journal_mode=DELETE")
                contents = _check(copy, source / DATABASE)
            except sqlite3.DatabaseError as error:
                raise CommandError(f"Could not copy {source / DATABASE}: {error}. Nothing was changed.") from None
        _copy_key(source, draft)
        yield draft, contents


def _check(database: sqlite3.Connection, name: Path) -> str:
    [verdict] = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise CommandError(f"{name} is damaged: {verdict}")
    tables = {table for [table] in database.execute("SELECT name FROM sqlite_master")}
    if not tables >= set(COUNTED.values()):
        raise CommandError(f"{name} is not the database of a site.")
    if set(database.execute("SELECT app, name FROM django_migrations")) - set(MigrationLoader(None).disk_migrations):
        raise CommandError(f"{name} is from a later version of Orderfern. Use that version.")
    counts = {what: database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for what, table in COUNTED.items()}
    return ", ".join(f"{what}: {count:,}" for what, count in counts.items())


def _copy_key(source: Path, target: Path) -> None:
    if (source / KEY).exists():
        (target / KEY).touch(mode=0o600)
        shutil.copyfile(source / KEY, target / KEY)


def _move_site(source: Path, target: Path) -> None:
    """With the database's log, which would otherwise be replayed into the database that takes its place."""
    for name in [DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", f"{DATABASE}-journal", KEY]:
        if (source / name).exists():
            (source / name).replace(target / name)
