from datetime import date, timedelta

from django.utils.html import strip_tags

from tests.accounts.documents import post, result
from tests.cases import CASES

ANY = CASES["futoshiki"]
TODAY = date(2026, 3, 10)


def ask(client, **question):
    return post(client, "/stats/summary/", {"today": str(TODAY)} | question).text


def words(markup):
    return " ".join(strip_tags(markup.replace("><", "> <")).split())


def timed(*seconds, **changed):
    fields = {"preset": "5-easy"} | changed
    return [result(ANY, clock=each * 1000, finishedAt=order, **fields) for order, each in enumerate(seconds)]


def test_a_guest_and_a_member_get_the_same_stats(member, client, cases):
    days = [TODAY - timedelta(back) for back in (0, 1, 2, 200, 900)]
    solves = [result(cases, day, context=f"daily:4x4:{day}", finishedAt=day.toordinal()) for day in days]
    member.sync(results=solves)
    page = ask(client, solves=solves)
    assert page == ask(member.client, owner=member.owner)
    assert "Streak 3 days Today’s is done Best streak 3 days Solves 5 All unassisted Time solving 5 min" in words(page)
    assert page.count('class="shade-') == 4
    assert "Tue 10 Mar 2026 1 Mon 9 Mar 2026 1" in words(page)


def test_each_level_has_its_best_median_and_trend(client):
    page = words(
        ask(client, solves=timed(100, 120, 110, 80, 55, 50) + timed(60, 60, 60, 90, 90, 4000, preset="6-hard"))
    )
    assert "5×5 · Easy 6 solves Best 0:50 Median 1:30 Trend 50% faster" in page
    assert "6×6 · Hard 6 solves Best 1:00 Median 1:15 Trend 50% slower 1:06:40" in page


def test_assisted_solves_are_kept_apart_and_set_no_best_time(client):
    page = words(ask(client, solves=timed(100) + timed(5, 7, assisted=True) + timed(9, assisted=True, preset="9-hard")))
    assert "3 solves Best 1:40 Median 1:40 Trend After 6 times 2 assisted, kept apart: median 0:06" in page
    assert "9×9 · Hard 1 solve 1 assisted" in page


def test_odd_solves_are_counted_and_break_nothing(client):
    page = words(ask(client, solves=timed(*[0] * 6) + timed(1, preset="gone") + timed(1, kind="gone")))
    assert "Solves 8" in page
    assert "Steady" in page
    assert "1 solve of puzzles from elsewhere" in page


def test_with_no_solves_the_page_offers_a_first_one(client):
    assert 'href="/daily/">Play the Daily 4×4' in ask(client)


def test_stats_take_two_queries_however_many_the_results(member, django_assert_num_queries):
    for _ in range(3):
        with django_assert_num_queries(2):
            ask(member.client, owner=member.owner)
        member.sync(results=timed(*range(20)))
