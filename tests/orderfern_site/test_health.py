import os

import psycopg
import pytest
from django.db import OperationalError, close_old_connections, connection

from puzzles.models import WorkerHeartbeat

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


def disk_full(execute, sql, *rest):
    if sql.startswith(("INSERT", "UPDATE")):
        raise OperationalError("database or disk is full")
    return execute(sql, *rest)


def test_with_a_full_disk_the_check_fails_and_a_right_password_is_not_blamed(client, django_user_model):
    django_user_model.objects.create_user("fern", password="a fine password")
    with connection.execute_wrapper(disk_full):
        check = client.get("/healthz")
        page = client.post("/accounts/login/", {"login": "fern", "password": "a fine password"})
    assert (check.status_code, page.status_code) == (503, 503)
    assert client.get("/healthz").status_code == 200


@pytest.mark.skipif("DATABASE_URL" not in os.environ, reason="needs PostgreSQL")
@pytest.mark.django_db(transaction=True)
def test_the_first_request_after_a_restart_of_postgresql_succeeds(client):
    assert client.get("/healthz").status_code == 200
    with psycopg.connect(**connection.get_connection_params()) as other:
        other.execute("SELECT pg_terminate_backend(%s, 60000)", [connection.connection.info.backend_pid])
    # A server calls this between requests, and the test client does not.
    close_old_connections()
    assert client.get("/healthz").status_code == 200
