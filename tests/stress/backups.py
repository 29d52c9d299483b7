"""Backs up, restores and moves a site that has been played on, by the guide's commands."""

import json
import time

from tests.servers import servers
from tests.stress.crowd import Crowd
from tests.stress.site import Service, Site

PLAYERS = 30
# Permissions and content types have other ids in each database, so rows name them by their natural keys.
# Django's export keeps times to the millisecond, and so does this.
ROWS = """
from django.apps import apps
from django.core import serializers
for model in apps.get_models():
    if model._meta.label not in ["auth.Permission", "contenttypes.ContentType"]:
        print(serializers.serialize("jsonl", model.objects.order_by("pk"), use_natural_foreign_keys=True), end="")
"""
CURATE = """
from allauth.account.models import EmailAddress
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group
from accounts.models import Preferences, User
from puzzles.jobs.importing import start_import
from puzzles.jobs.running import run_here
from puzzles.models import Report, StoredPuzzle
curator = User.objects.create_user("Zoë", password="three green fronds", is_staff=True)
curator.groups.add(Group.objects.get())
EmailAddress.objects.create(user=curator, email="curator@example.com")
Preferences.objects.create(user=curator, values={"showClock": False})
puzzle = StoredPuzzle.objects.first()
Report.objects.create(code=puzzle.code, puzzle=puzzle, text="1 < 2 ∧ \\u2028 “odd”\\n", closed_by=curator)
LogEntry.objects.log_actions(curator.pk, [puzzle], CHANGE)
list(run_here(start_import(None, "two.txt", f"{puzzle.code}\\nnonsense", created_by=curator)))
"""


def run(folder):
    site = Site(folder)
    with servers() as (database, redis), Service(site) as first:
        crowd = Crowd(site, PLAYERS, first.ready().port)
        site.stop_chores()
        site.python(CURATE)
        play(crowd, 25)
        first.stop()

        print("Back up and restore SQLite")
        restore(site, crowd, first.port, "SQLite")

        print("Move from SQLite to PostgreSQL")
        before = rows(site)
        site.environment |= {"DATABASE_URL": database.new_database("moved"), "REDIS_URL": redis.url}
        site.follow("Move from SQLite to PostgreSQL")
        compare(before, rows(site))
        carry_on(site, crowd, first.port)

        print("Back up and restore PostgreSQL")
        restore(site, crowd, first.port, "PostgreSQL", DATABASE_URL=database.new_database("restored"))


def restore(site, crowd, port, name, **variables):
    # Without a worker, nothing changes between the backup and the rows that it is compared with.
    with Service(site, "web", port=port) as service:
        service.ready()
        play(crowd, 3)
        site.follow(f"Back up {name}")
        before = rows(site)
        site.python("from play.models import Game, Result; Game.objects.all().delete(); Result.objects.all().delete()")
        print(f"  with games and results deleted, the players find {len(wrongs := crowd.wrongs())} things wrong")
        assert len(wrongs) >= PLAYERS + crowd.results
        service.stop()
    site.environment |= variables
    site.follow(f"Restore {name}")
    compare(before, rows(site))
    carry_on(site, crowd, port)


def carry_on(site, crowd, port):
    """With the sessions from before, and new rows that must not clash with old ids."""
    with Service(site, port=port) as service:
        service.ready()
        play(crowd, 10)
        crowd.check()
        service.stop()


def play(crowd, seconds):
    with crowd.playing():
        time.sleep(seconds)
    assert not crowd.failures, crowd.failures


def rows(site):
    # A dump cuts times to the millisecond, and writes no fraction for a time that then has none.
    return json.loads(json.dumps(site.python(ROWS)).replace('.000Z"', 'Z"'))


def compare(before, after):
    differing = next(((old, new) for old, new in zip(before, after, strict=True) if old != new), None)
    assert not differing, differing
    print(f"  all {len(before):,} rows of {len({row['model'] for row in before})} tables are the same")
