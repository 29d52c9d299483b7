"""Real processes and threads for tests, and waiting on them."""

import os
import select
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Barrier
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection

ROOT = Path(__file__).parent.parent
ORDERFERN = [sys.executable, str(ROOT / "manage.py")]
# It only ends a hang.
PATIENCE_SECONDS = 180


def wait_for(condition, timeout=PATIENCE_SECONDS):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def first_line(process):
    """A bare `readline` would wait for ever on a process that hangs, or whose children outlive it."""
    ready, _, _ = select.select([process.stdout], [], [], PATIENCE_SECONDS)
    assert ready, "it printed nothing"
    return process.stdout.readline()


def this_installation():
    """The environment of a process that shares the running test's database and broker."""
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "orderfern_site.settings"}
    name = connection.settings_dict["NAME"]
    if connection.vendor == "postgresql":
        return environment | {"DATABASE_URL": urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()}
    with suppress(FileExistsError):
        (settings.DATA_DIR / "orderfern.sqlite3").symlink_to(name)
    return environment


def at_once(*calls):
    """Their results, each call having run in a thread with a database connection of its own."""
    start = Barrier(len(calls))

    def run(call):
        try:
            start.wait(PATIENCE_SECONDS)
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


@contextmanager
def running(command, environment, cwd=ROOT, **options):
    """In a process group of its own, all of which is gone afterwards."""
    with subprocess.Popen(command, env=environment, cwd=cwd, start_new_session=True, text=True, **options) as process:
        try:
            yield process
        finally:
            kill_group(process)


def worker():
    return _celery("worker", "--concurrency=1")


def beat():
    return _celery("beat")


def _celery(*arguments):
    command = [sys.executable, "-m", "celery", "--quiet", "--app", "orderfern_site", *arguments]
    return running(command, this_installation() | {"ORDERFERN_JOB_RESEND_SECONDS": "1"})


def kill_group(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def members_of_group(process):
    """The command line of each live process that `running` started, by process id."""
    members = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getpgid(int(folder.name)) == process.pid and (command := (folder / "cmdline").read_text()):
                members[int(folder.name)] = command.replace("\0", " ")
    return members
