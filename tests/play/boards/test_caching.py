import gzip
from datetime import UTC, datetime

import pytest
from django.http import HttpResponse

from play.boards import caching
from play.guards import rate_limits
from puzzles.banks import schedule
from puzzles.models import StoredPuzzle


@pytest.fixture(autouse=True)
def a_second_to_midnight(db, time_machine):
    time_machine.move_to(datetime(2030, 1, 1, 23, 59, 59, tzinfo=UTC), tick=False)


def test_a_cached_page_is_the_same_page_and_takes_no_query(client, cases, django_assert_num_queries):
    drawn = client.get(cases.path)
    with django_assert_num_queries(0):
        cached = client.get(cases.path)
    assert (cached.content, dict(cached.headers)) == (drawn.content, dict(drawn.headers))
    assert "Content-Security-Policy" in cached
    for _ in range(2):
        assert gzip.decompress(client.get(cases.path, headers={"Accept-Encoding": "gzip"}).content) == drawn.content


def test_a_browser_that_has_the_page_is_not_sent_it_again(client):
    tag = client.get("/daily/", headers={"Accept-Encoding": "gzip"})["ETag"]
    for _ in ("drawn", "cached"):
        assert client.get("/daily/", headers={"If-None-Match": tag}).status_code == 304
    assert client.get("/daily/", headers={"If-None-Match": '"another"'}).status_code == 200


def test_the_daily_turns_at_midnight(client, time_machine):
    tag = client.get("/daily/")["ETag"]
    time_machine.shift(1)
    assert "daily:4x4:2030-01-02" in client.get("/daily/", headers={"If-None-Match": tag}).text


def test_a_daily_that_fails_its_audit_is_replaced_within_a_minute(banks, client, time_machine):
    path = "/daily/futoshiki/2030-01-01/"
    faulty = client.get(path).context["board"].code
    StoredPuzzle.objects.filter(code=faulty).update(status=StoredPuzzle.Status.FAULTY)
    schedule.release_unfit()
    time_machine.shift(60)
    assert client.get(path).context["board"].code != faulty


def test_a_cached_page_is_not_served_to_an_unknown_host(client):
    client.get("/daily/")
    assert client.get("/daily/", headers={"Host": "elsewhere.example"}).status_code == 400


@pytest.mark.parametrize("spoil", [lambda page: page.set_cookie("a"), lambda page: page.setdefault("Vary", "Cookie")])
def test_a_page_that_turns_out_personal_is_not_cached(rf, spoil):
    def view(request):
        page = HttpResponse(request.COOKIES["name"])
        spoil(page)
        return page

    site = caching.cache_shared_pages(caching.same_for_everyone(view))
    assert [site(rf.get("/", headers={"Cookie": f"name={name}"})).text for name in "ab"] == ["a", "b"]


def test_a_cached_page_costs_its_address_nothing(client):
    client.get("/daily/")
    rate_limits.meter.add(("work", "127.0.0.1"), rate_limits.SECONDS_OF_WORK)
    assert (client.get("/daily/").status_code, client.get("/practice/").status_code) == (200, 429)
