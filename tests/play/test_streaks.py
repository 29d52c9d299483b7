from datetime import date

import pytest

from play.streaks import Streak, streak_of


def daily(day, begun=None, series="4x4"):
    return f"daily:{series}:2026-03-{day:02}", date(2026, 3, begun or day)


@pytest.mark.parametrize(
    ("solves", "expected"),
    [
        pytest.param([], Streak(0, 0, False), id="no solves"),
        pytest.param(
            [daily(8), daily(9, series="futoshiki"), daily(10, series="four-winds")], Streak(3, 3, True), id="any daily"
        ),
        pytest.param([daily(8), daily(9)], Streak(2, 2, False), id="today is still open"),
        pytest.param([daily(7), daily(8)], Streak(0, 2, False), id="yesterday was missed"),
        pytest.param([daily(1), daily(2), daily(3), daily(10)], Streak(1, 3, True), id="an older and longer one"),
        pytest.param([daily(8), daily(9, begun=10), daily(10)], Streak(1, 1, True), id="from the calendar"),
        pytest.param([daily(9), daily(3, begun=10)], Streak(1, 1, False), id="an old one in place of today's"),
        pytest.param([daily(10), daily(10), daily(10, series="futoshiki")], Streak(1, 1, True), id="a second solve"),
        pytest.param([daily(9), daily(10), daily(11)], Streak(3, 3, True), id="after a flight west"),
        pytest.param([daily(20)], Streak(0, 1, False), id="a clock that was wrong"),
        pytest.param([("practice", date(2026, 3, 10)), daily(10, series="other")], Streak(0, 0, False), id="no daily"),
    ],
)
def test_a_streak_is_the_consecutive_dates_whose_daily_was_begun_on_the_day(solves, expected):
    assert streak_of(solves, today=date(2026, 3, 10)) == expected
