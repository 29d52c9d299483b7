import time
from itertools import chain, count

import pytest
from django.core.cache import cache
from django.core.management import call_command
from django.http import HttpResponse

from play.guards import budget, rate_limits
from play.guards.rate_limits import rate_limit
from tests.processes import at_once


@rate_limit(per_minute=2)
def costly(request):
    return HttpResponse()


@rate_limit(per_minute=2)
def other(request):
    return HttpResponse()


@pytest.fixture(autouse=True)
def quarter_past_the_minute(db, time_machine):
    time_machine.move_to("2030-01-01 12:00:15 +0000", tick=False)
    cache.clear()


@pytest.fixture
def call(rf):
    def status(address="192.0.2.1", forwarded="", view=costly):
        return view(rf.get("/", REMOTE_ADDR=address, HTTP_X_FORWARDED_FOR=forwarded)).status_code

    return status


def test_a_request_over_the_limit_is_told_how_long_to_wait(call, rf, time_machine):
    assert [call(), call()] == [200, 200]
    refusal = costly(rf.get("/", REMOTE_ADDR="192.0.2.1"))
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "45")
    assert refusal["Content-Type"].startswith("text/plain")
    assert "in 45 seconds" in refusal.text
    time_machine.shift(45)
    assert call() == 200


def test_each_address_and_each_view_has_its_own_count(call):
    assert [call(), call(), call(), call("192.0.2.2"), call(view=other)] == [200, 200, 429, 200, 200]


def test_a_forwarded_address_is_ignored_with_no_proxy(call):
    assert [call(forwarded=f"198.51.100.{last}") for last in range(3)] == [200, 200, 429]


def test_behind_a_proxy_only_the_address_it_added_counts(call, settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    assert [call(forwarded=f"198.51.100.{last}, 203.0.113.1") for last in range(3)] == [200, 200, 429]
    assert call(forwarded="203.0.113.2") == 200


def test_a_short_or_garbled_header_counts_against_the_peer(call, settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 2
    assert [call(forwarded=header) for header in ("", "203.0.113.1", "who, knows")] == [200, 200, 429]


@pytest.mark.parametrize("address", ["203.0.113.7:{}", "[2001:db8::7]:{}"])
def test_a_port_in_the_header_is_no_part_of_the_address(call, settings, address):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    assert [call(forwarded=address.format(port)) for port in (51234, 51235, 51236)] == [200, 200, 429]
    assert call(forwarded="203.0.113.8:51234") == 200


@pytest.mark.parametrize("header", ["203.0.113.1", "who, knows"])
def test_a_short_or_garbled_header_does_not_stop_a_sign_in(client, settings, django_user_model, header):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 2
    django_user_model.objects.create_user("fern", password="a fine password")
    reply = client.post(
        "/accounts/login/", {"login": "fern", "password": "a fine password"}, HTTP_X_FORWARDED_FOR=header
    )
    assert (reply.status_code, reply["Location"]) == (302, "/accounts/")


def test_an_ipv6_network_is_one_client_but_mapped_addresses_are_not(call):
    assert [call(f"2001:db8::{last}") for last in range(3)] == [200, 200, 429]
    assert [call(f"::ffff:192.0.2.{last}") for last in range(3)] == [200, 200, 200]


def test_while_the_cache_is_down_the_process_counts_by_itself(call, monkeypatch, caplog):
    def down(*args):
        raise ConnectionError

    monkeypatch.setattr("play.guards.rate_limits.cache.add", down)
    assert [call(), call(), call()] == [200, 200, 429]
    assert "the cache failed" in caplog.text


def test_another_process_shares_the_count(call):
    statuses = []
    for _ in range(3):
        rate_limits.meter.clear()
        statuses.append(call())
    assert statuses == [200, 200, 429]


@pytest.mark.concurrent
@pytest.mark.parametrize("backend", [{}, {"BACKEND": "orderfern_site.backends.table_cache.TableCache"}])
def test_requests_made_at_once_are_each_counted_once(transactional_db, settings, backend):
    if backend:
        settings.CACHES = {"default": backend | {"LOCATION": "cache_entries"}}
        call_command("createcachetable", verbosity=0)
    cache.clear()
    counts = at_once(*[lambda: [rate_limits._shared_count("key") for _ in range(15)]] * 4)
    assert sorted(chain(*counts)) == list(range(1, 61))


def test_a_page_load_is_refused_with_a_page(rf):
    *_, refusal = (costly(rf.get("/", headers={"Accept": "text/html,*/*"})) for _ in range(3))
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "45")
    assert all(part in refusal.text for part in ["masthead", "<h1>Please wait a moment</h1>", "in 45 seconds"])
    assert "no-store" in refusal["Cache-Control"]


@pytest.mark.parametrize("waived", [0, 10])
def test_an_address_gets_its_share_of_the_process_whatever_it_asks_for(rf, monkeypatch, time_machine, waived):
    monkeypatch.setattr(rate_limits, "SECONDS_OF_WORK", 30)
    clock = count(step=20)
    monkeypatch.setattr(time, "thread_time", lambda: next(clock))

    def handle(request):
        return slow.process_view(request, costly) or budget.charge(-waived) or HttpResponse()

    slow = rate_limits.CpuTimeMiddleware(handle)
    statuses = [slow(rf.get(f"/{number}/")).status_code for number in range(4)]
    assert statuses.index(429) == (3 if waived else 2)
    assert slow(rf.get("/", REMOTE_ADDR="192.0.2.2")).status_code == 200
    time_machine.shift(45)
    assert slow(rf.get("/")).status_code == 200
