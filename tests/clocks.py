"""Keeps the date and the machine's speed out of the tests."""

from datetime import UTC, datetime

NOON = datetime(2030, 1, 15, 12, tzinfo=UTC)
AN_HOUR = 3600
# The site's own limits in seconds, which a slow machine would reach. A test of one sets it for itself.
TIME_LIMITS = [
    "accounts.syncing.progress_file.SECONDS_TO_CHECK",
    "orderfern_site.backends.cache.REST_SECONDS",
    "play.enter.finding.SECONDS_TO_SURVEY",
    "play.enter.finishing.SECONDS_FOR_A_LARGE_BOARD",
    "play.enter.finishing.SECONDS_FOR_A_SMALL_BOARD",
    "play.enter.walk.SECONDS_TO_A_PART",
    "play.enter.walk.SECONDS_TO_REPEAT_A_PART",
    "play.guards.budget.SECONDS_TO_QUEUE",
    "play.guards.budget.SECONDS_TO_SOLVE",
    "play.guards.rate_limits.SECONDS_OF_WORK",
    "play.rooms.overview.SECONDS_FOR_TECHNIQUES",
    "play.printing.solutions.SECONDS_TO_SOLVE",
    "play.sets.pasting.SECONDS_TO_A_PART",
]


def lift_time_limits(monkeypatch):
    for name in TIME_LIMITS:
        monkeypatch.setattr(name, AN_HOUR)
