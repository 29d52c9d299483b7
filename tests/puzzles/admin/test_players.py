from datetime import date, timedelta

import pytest
from pytest_django.asserts import assertContains

from accounts.models import User
from play.saves.ledger import open_ledger
from puzzles.feedback.tallies import count_finish
from puzzles.models import DayTally
from tests.processes import at_once
from tests.puzzles.admin.desk import DESK
from tests.puzzles.catalogue import starters


def sync(member, saves=True):
    with open_ledger(member.pk, 0, None, None) as (ledger, _):
        if saves:
            ledger.next_revision()


def figures(page):
    return [(each.day.day, each.solves, each.assisted, each.active_members) for each in page.context["tallies"]]


def test_the_desk_shows_solves_and_active_members_by_day(desk, time_machine):
    moss, ivy = User.objects.create_user("moss"), User.objects.create_user("ivy")
    for attempt, assisted in [("one", False), ("one", False), ("two", True)]:
        count_finish(starters()[0], attempt, 60, assisted)
    for member in (moss, moss, ivy):
        sync(member)
    time_machine.shift(timedelta(2))
    count_finish(starters()[1], "three", 60, False)
    sync(moss)
    sync(ivy, saves=False)
    moss.delete()
    for path in ["/admin/", f"{DESK}daytally/"]:
        assert figures(desk.get(path)) == [(3, 1, 0, 1), (2, 0, 0, 0), (1, 2, 1, 2)]


def test_the_front_page_has_a_week_and_the_players_page_goes_back_to_the_first_day(desk):
    assert figures(desk.get("/admin/")) == [(1, 0, 0, 0)]
    DayTally.objects.create(day=date(2027, 2, 1), solves=1234)
    assert len(figures(desk.get("/admin/"))) == 7
    assertContains(desk.get(f"{DESK}daytally/", {"page": 2}), "1,234")


@pytest.mark.concurrent
@pytest.mark.django_db(transaction=True)
def test_a_days_first_solves_and_saves_at_once_are_each_counted_once(banks):
    member = User.objects.create_user("moss")
    solves = [lambda puzzle=puzzle: count_finish(puzzle, "one", 60, False) for puzzle in starters()[:3]]
    at_once(*solves, lambda: sync(member), lambda: sync(member))
    assert list(DayTally.objects.values_list("solves", "active_members")) == [(3, 1)]
