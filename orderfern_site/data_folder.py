"""The data folder holds sessions and password hashes, so only the user who runs the site may read it."""

import fcntl
import logging
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

IN_USE = "in-use.lock"

logger = logging.getLogger(__name__)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A folder such as /tmp is everyone's, and closing it would break the machine.
    if not folder.stat().st_mode & stat.S_ISVTX:
        close_to_others(folder)


def make_private_database(database: Path) -> None:
    make_private_folder(database.parent)
    # Never opened if it exists: closing any handle on it would drop the locks of this process's connections.
    with suppress(FileExistsError):
        database.touch(mode=0o600, exist_ok=False)
    # SQLite gives new ones the database's mode.
    close_to_others(database, *(Path(f"{database}-{ending}") for ending in ("wal", "shm", "journal")))


def mark_in_use(folder: Path) -> None:
    """Until this process ends. It first waits for a restore to finish."""
    fcntl.flock(os.open(folder / IN_USE, os.O_CREAT | os.O_RDWR, 0o600), fcntl.LOCK_SH)


@contextmanager
def not_in_use(folder: Path) -> Iterator[None]:
    """Raises BlockingIOError while the site is running."""
    (folder / IN_USE).touch(mode=0o600)
    with (folder / IN_USE).open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


def close_to_others(*paths: Path) -> None:
    for path in paths:
        try:
            if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
                path.chmod(mode & ~0o077)
        except FileNotFoundError:
            continue
        except OSError as error:
            # A volume may belong to another user, or keep no modes. The site worked there, and still should.
            logger.warning("Could not close %s to the machine's other users: %s", path, error.strerror)
