"""What `orderfern serve` does before it starts anything. Any number of them may be doing it at once."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from orderfern_site.data_folder import close_to_others, make_private_folder, mark_in_use
from orderfern_site.database import cannot_use
from orderfern_site.settings.environment import DATA_DIR, text
from puzzles.starter import load_starter_banks

# Any number would do, so long as every version uses the same.
SET_UP_LOCK = 0x6F72646572


def set_up(*, static_files: bool) -> None:
    try:
        _close_the_folder()
        mark_in_use(DATA_DIR)
        with _alone_in_the_folder():
            _store_secret_key()
            _set_up_database()
            if static_files:
                _collect_static_files()
                drop_old_static_files()
    except OSError as error:
        raise CommandError(f"Cannot write to the data folder; name another in ORDERFERN_DATA_DIR. {error}") from None


def _close_the_folder() -> None:
    # The children inherit this, so it covers queued jobs and mail stored in files too.
    os.umask(0o077)
    make_private_folder(DATA_DIR)
    # A site that moved to PostgreSQL still has its SQLite file.
    close_to_others(settings.SECRET_KEY_FILE, DATA_DIR / "broker", *DATA_DIR.glob("orderfern.sqlite3*"))


def _set_up_database() -> None:
    try:
        with _alone_in_the_database():
            call_command("migrate", verbosity=0)
            load_starter_banks()
    except (DatabaseError, psycopg.Error) as error:
        raise cannot_use(error) from None
    finally:
        connection.close()


@contextmanager
def _alone_in_the_folder() -> Iterator[None]:
    with (DATA_DIR / "set-up.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def _alone_in_the_database() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    # The lock ends with a transaction on a connection of its own. A pooler would keep a session's lock for good.
    with psycopg.connect(**connection.get_connection_params()) as own:
        own.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        own.execute("SELECT pg_advisory_xact_lock(%s)", [SET_UP_LOCK])
        yield


def _store_secret_key() -> None:
    if not text("SECRET_KEY") and not settings.SECRET_KEY_FILE.exists():
        draft = settings.SECRET_KEY_FILE.with_suffix(".draft")
        draft.touch(mode=0o600)
        draft.write_text(settings.SECRET_KEY)
        draft.rename(settings.SECRET_KEY_FILE)


def _collect_static_files() -> None:
    complete = settings.STATIC_ROOT / ".complete"
    if not complete.exists():
        call_command("collectstatic", interactive=False, verbosity=0)
    complete.touch()


def drop_old_static_files() -> None:
    """The version before this one may still be serving, in the middle of an upgrade."""
    others = [mark for mark in settings.STATIC_ROOT.parent.glob("*/.complete") if mark.parent != settings.STATIC_ROOT]
    for mark in sorted(others, key=lambda mark: mark.stat().st_mtime)[:-1]:
        shutil.rmtree(mark.parent)
