import os

import pytest
from django.db import connection

from puzzles.models import WorkerHeartbeat
from tests.processes import beat, wait_for, worker

OTHERS = (
    "FROM pg_stat_activity WHERE datname = current_database() AND backend_type = 'client backend'"
    " AND backend_start > (SELECT backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid())"
)


def connections_after_a_tick(column="pid"):
    WorkerHeartbeat.objects.all().delete()
    wait_for(WorkerHeartbeat.objects.exists)
    return connection.connection.execute(f"SELECT {column} {OTHERS}").fetchall()


@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="needs PostgreSQL")
@pytest.mark.processes
def test_a_worker_keeps_its_connection_between_tasks_and_replaces_a_dead_one(transactional_db):
    with worker(), beat():
        first = connections_after_a_tick()
        assert connections_after_a_tick() == first != []
        connections_after_a_tick("pg_terminate_backend(pid, 60000)")
        assert connections_after_a_tick() not in ([], first)
