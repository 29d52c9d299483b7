"""The CPU time that a new installation spends until it is idle: python -m benchmarks.first_start

It reads /proc, so it needs Linux. The generator is compiled afresh, as it is after an install.
"""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.installation import new_installation

# The end of a job starts the next within a tick or two.
QUIET_SECONDS = 10
LONGEST_WAIT = 1800
AIM = 60


def session_cpu_seconds(leader: int) -> float:
    """Of the living processes in the session, and of the children that they have waited for."""
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            if int(fields[3]) == leader:
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def query(folder: str, sql: str) -> list[tuple[str, int]]:
    """No rows until the site has made its tables."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"file:{folder}/orderfern.sqlite3?mode=ro", uri=True)) as db:
        return db.execute(sql).fetchall()
    return []


def is_idle(folder: str) -> bool:
    has_worker = query(folder, "SELECT 1 FROM puzzles_workerheartbeat")
    return bool(has_worker) and not query(folder, "SELECT 1 FROM puzzles_job WHERE ended_at IS NULL")


def cpu_until_idle(leader: int, folder: str) -> float:
    seconds, quiet = 0.0, 0
    for _ in range(LONGEST_WAIT):
        time.sleep(1)
        quiet = quiet + 1 if is_idle(folder) else 0
        if quiet == 1:
            seconds = session_cpu_seconds(leader)
        if quiet == QUIET_SECONDS:
            return seconds
    raise SystemExit("The site never became idle.")


def main() -> None:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "manage.py", "serve", "--port", "0"]
        environment = new_installation(folder) | {"NUMBA_CACHE_DIR": f"{folder}/numba"}
        with subprocess.Popen(command, env=environment, start_new_session=True, stdout=subprocess.DEVNULL) as site:
            try:
                seconds = cpu_until_idle(site.pid, folder)
            finally:
                site.terminate()
        print(f"Seconds of CPU until idle, in all processes: {seconds:.0f} (at most {AIM})")
        for task, count in query(folder, "SELECT task, SUM(progress) FROM puzzles_job GROUP BY task"):
            print(f"Puzzles in {task} jobs: {count:,}")


if __name__ == "__main__":
    main()
