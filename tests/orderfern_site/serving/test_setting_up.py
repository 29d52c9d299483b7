import os
import subprocess
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import connection

from benchmarks.installation import new_installation
from orderfern_site.serving.setting_up import _alone_in_the_database, drop_old_static_files
from tests.processes import ORDERFERN, first_line, members_of_group, running, wait_for


@pytest.fixture
def environments(tmp_path):
    """Of three machines on one empty PostgreSQL database, or else of three processes in one empty folder."""
    if not (url := os.environ.get("DATABASE_URL")):
        yield [new_installation(tmp_path)] * 3
        return
    with psycopg.connect(url, autocommit=True) as server:
        server.execute("CREATE DATABASE test_starting_at_once")
        empty = {"DATABASE_URL": urlsplit(url)._replace(path="/test_starting_at_once").geturl()}
        yield [new_installation(tmp_path / name) | empty for name in "abc"]
        server.execute("DROP DATABASE test_starting_at_once WITH (FORCE)")


@pytest.mark.database
@pytest.mark.processes
def test_parts_can_start_at_once_on_an_empty_database_and_each_runs_alone(environments):
    parts = ["worker", "worker", "beat"]
    with ExitStack() as stack:
        services = [
            stack.enter_context(running([*ORDERFERN, "serve", "--only", part], environment, stdout=subprocess.PIPE))
            for part, environment in zip(parts, environments, strict=True)
        ]
        for part, serve in zip(parts, services, strict=True):
            assert first_line(serve) == f"Orderfern's {part} is running.\n"

            def children(serve=serve):
                return [command.split() for command in members_of_group(serve).values() if "serve" not in command]

            assert all(part in words for words in wait_for(children))


@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="needs PostgreSQL")
def test_the_set_up_lock_is_freed_even_if_a_pooler_keeps_the_connection_open(transactional_db, monkeypatch):
    def locks():
        here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        return connection.connection.execute(f"SELECT FROM pg_locks WHERE locktype = 'advisory' AND {here}").rowcount

    connection.ensure_connection()
    pooled = []
    with monkeypatch.context() as patch:
        patch.setattr(psycopg.Connection, "close", lambda own: pooled.append(own))
        with _alone_in_the_database():
            assert locks() == 1
    assert locks() == 0
    pooled.pop().close()


def test_static_files_are_kept_for_this_version_and_the_last_one_used(tmp_path, settings):
    settings.STATIC_ROOT = tmp_path / "this"
    for age, name in enumerate(["last", "older", "this", "oldest"]):
        (tmp_path / name).mkdir()
        (tmp_path / name / ".complete").touch()
        os.utime(tmp_path / name / ".complete", (1000 - age, 1000 - age))
    drop_old_static_files()
    assert sorted(folder.name for folder in tmp_path.iterdir()) == ["last", "this"]
