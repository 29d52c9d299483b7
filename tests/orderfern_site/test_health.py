import os

import pytest
from django.db import OperationalError, connection

from puzzles.models import WorkerHeartbeat
from tests.processes import at_once

pytestmark = pytest.mark.django_db


def database_away(*_):
    raise OperationalError("connection refused")


def test_a_load_balancer_is_answered_by_any_name_over_plain_http(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    reply = client.get("/healthz", HTTP_HOST="10.0.0.7:8000")
    assert (reply.status_code, reply.json()) == (200, {"database": True, "worker": False})
    WorkerHeartbeat.beat()
    assert client.get("/healthz").json()["worker"]


def test_without_the_database_the_check_fails_and_pages_ask_for_patience(client):
    with connection.execute_wrapper(database_away):
        check, page = client.get("/healthz"), client.get("/futoshiki/deal/4-easy/")
    assert (check.status_code, check.json()) == (503, {"database": False})
    assert (page.status_code, page["Retry-After"]) == (503, "5")
    assert "Your games are safe" in page.text


@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="needs PostgreSQL")
@pytest.mark.django_db(transaction=True)
def test_the_first_request_after_a_restart_of_postgresql_succeeds(client):
    def hold_a_connection():
        connection.cursor().execute("SELECT pg_sleep(0.5)")

    at_once(*[hold_a_connection] * connection.pool.max_size)
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    connection.cursor().execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
    connection.close()
    assert client.get("/healthz").status_code == 200
