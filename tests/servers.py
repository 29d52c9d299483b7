"""A private PostgreSQL and Redis, on loopback, in a temporary folder.

`python -m tests.servers COMMAND...` runs the command with DATABASE_URL and REDIS_URL naming them.
"""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import redis

from tests.processes import wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


class Server:
    """Can be stopped and started again, on the same port and with the same data."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder):
        self.folder = folder
        self.log = folder.with_suffix(".log")
        self.process = None
        self.port = free_port()
        folder.mkdir()
        # PostgreSQL refuses to run as root.
        self.account = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.process = self.run(self.command())
        wait_for(lambda: self.answers() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text()

    def stop(self, stop_signal=None):
        self.process.send_signal(stop_signal or self.stop_signal)
        self.process.send_signal(signal.SIGCONT)  # A test may have left it hung.
        self.process.wait(60)

    def run(self, command):
        with self.log.open("a") as log:
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self.account)


class Postgres(Server):
    stop_signal = signal.SIGINT

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"postgres://orderfern@127.0.0.1:{self.port}/postgres"
        options = ["--username=orderfern", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        assert self.run([self.program("initdb"), *options, folder]).wait() == 0, self.log.read_text()

    @staticmethod
    def program(name):
        # Debian keeps the server's programs off the PATH.
        return shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))

    def command(self):
        return [self.program("postgres"), "-D", self.folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def new_database(self, name):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url.removesuffix('postgres')}{name}"

    def answers(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url, socket_timeout=5) as client:
                return client.ping()
        except redis.RedisError:
            return False


@contextmanager
def servers():
    with tempfile.TemporaryDirectory(prefix="orderfern-servers-") as name:
        folder = Path(name)
        folder.chmod(0o711)
        with Postgres(folder / "postgres") as database, Redis(folder / "redis") as broker:
            yield database, broker


def main():
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with servers() as (database, broker):
        return subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": database.url, "REDIS_URL": broker.url})


if __name__ == "__main__":
    sys.exit(main())
