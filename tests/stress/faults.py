"""Breaks each part of a production site in turn, while players save through its proxy."""

import os
import secrets
import signal
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from functools import partial

import psycopg

from orderfern_site.backends.cache import REST_SECONDS
from tests.processes import kill_group, wait_for
from tests.servers import free_port, servers
from tests.stress.crowd import Crowd
from tests.stress.player import Browser
from tests.stress.site import Service, Site, nginx

PLAYERS = 40
OUTAGE_SECONDS = 20
HOST = "puzzles.example.com"
PASSWORD = "a-password-for-no-log"
START_JOB = """
from puzzles.jobs.filling import start_fill
from puzzles.models import Bank
print(start_fill(Bank.objects.get(kind="four-winds", preset="8", purpose="ordinary"), 10_000).pk)
"""


def run(folder):
    with servers() as (database, redis), ExitStack() as stack:
        port = free_port()
        site = Site(
            folder,
            ORDERFERN_URL=f"https://{HOST}:{port}",
            SECRET_KEY=secrets.token_hex(32),
            DATABASE_URL=database.url.replace("@", f":{PASSWORD}@"),
            REDIS_URL=redis.url,
            WEB_CONCURRENCY="2",
        )
        print("Two web services, a worker and beat start at once on an empty database")
        parts = [("web", "web-1"), ("web", "web-2"), ("worker", "worker"), ("beat", "beat")]
        services = [stack.enter_context(Service(site, *part)) for part in parts]
        certificate = stack.enter_context(nginx(folder, HOST, port, [web.ready().port for web in services[:2]]))
        site.stop_chores()
        wait_for(lambda: services[0].health()[1]["worker"])

        crowd = Crowd(site, PLAYERS, port, certificate=certificate, host=HOST)
        newcomer = partial(Browser, port, certificate=certificate, host=HOST)
        with crowd.playing():
            crowd.wait_for_all_to_save()
            Faults(site, crowd, newcomer, database, redis, *services).cause_all()
        print("Afterwards")
        crowd.check()

        for service in services:
            service.stop()
            for secret in [PASSWORD, site.environment["SECRET_KEY"]]:
                assert secret not in service.log.read_text()
        print("  no log holds a secret")


class Faults:
    def __init__(self, site, crowd, newcomer, database, redis, web, other_web, worker, beat):
        self.site, self.crowd, self.newcomer, self.database, self.redis = site, crowd, newcomer, database, redis
        self.web, self.other_web, self.worker, self.beat = web, other_web, worker, beat

    def cause_all(self):
        with self.fault("Kill a web process"):
            self.kill_in_mid_save(lambda: self.kill(self.web, "granian", -1))
        with self.fault("Kill a web server"):
            self.kill_in_mid_save(lambda: self.kill(self.web, "granian", 0))
        with self.fault("Kill all of one web service, and start it again later"):
            self.kill_in_mid_save(lambda: kill_group(self.other_web.process))
            self.crowd.wait_for_all_to_save()
            self.other_web.start()
        for name, which in [("the worker's child", -1), ("the worker", 0)]:
            with self.fault(f"Kill {name} in the middle of a job", unnoticed=True, mid_job=True):
                self.kill(self.worker, "celery", which)
        with self.fault("Kill beat", unnoticed=True):
            self.kill(self.beat, "celery", 0)
            self.end_job(self.start_job())

        with self.fault("Stop Redis", unnoticed=True, mid_job=True):
            self.redis.stop(signal.SIGKILL)
            self.play_without_redis()
            self.redis.start()
        with self.fault("Hang Redis", unnoticed=True, mid_job=True):
            self.redis.process.send_signal(signal.SIGSTOP)
            self.play_without_redis()
            self.redis.process.send_signal(signal.SIGCONT)

        for name, stop_signal in [("Restart", signal.SIGINT), ("Crash", signal.SIGQUIT)]:
            with self.fault(f"{name} PostgreSQL", mid_job=True):
                self.database.stop(stop_signal)
                assert self.web.health() == (503, {"database": False})
                time.sleep(OUTAGE_SECONDS)
                self.database.start()

    @contextmanager
    def fault(self, name, unnoticed=False, mid_job=False):
        print(name)
        job = self.start_job() if mid_job else None
        self.crowd.failures.clear()
        yield
        ended = time.monotonic()
        self.web.ready()
        self.other_web.ready()
        self.crowd.wait_for_all_to_save()
        print(f"  both web services were healthy and every player had saved after {time.monotonic() - ended:.0f} s")
        if job:
            self.wait_for_a_batch(job)
            print(f"  the job had gone on after {time.monotonic() - ended:.0f} s")
            self.end_job(job)
        failures = Counter(self.crowd.failures)
        print(f"  failed requests: {dict(failures) or 'none'}")
        assert not (unnoticed and failures)

    @staticmethod
    def kill(service, word, which):
        before = service.children(word)
        os.kill(before[which], signal.SIGKILL)
        wait_for(lambda: len(now := service.children(word)) == len(before) and before[which] not in now, 60)

    def kill_in_mid_save(self, kill):
        """A save takes milliseconds, so a lock holds some in their transactions for the blow to land on."""
        with psycopg.connect(self.database.url) as connection:
            connection.execute("LOCK play_game IN EXCLUSIVE MODE")
            time.sleep(1.5)
            kill()

    def play_without_redis(self):
        self.crowd.take_waits()
        began, tries = time.monotonic(), self.redis_tries()
        name = f"newcomer-{secrets.token_hex(4)}"
        with self.newcomer() as first, self.newcomer() as second:
            first.submit("/accounts/signup/", username=name, password1=PASSWORD)
            second.submit("/accounts/login/", login=name, password=PASSWORD)
            second.expect(200, "/accounts/")
        time.sleep(OUTAGE_SECONDS)
        assert self.web.health()[0] == 200
        self.crowd.wait_for_all_to_save()
        requests, tries = len(self.crowd.take_waits()), self.redis_tries() - tries
        print(f"  meanwhile a newcomer signed up and in, and {tries} of {requests:,} requests tried Redis")
        # Each of four processes may have its four threads caught at first, and then tries once in each rest.
        assert 0 < tries <= 4 * (4 + (time.monotonic() - began) / REST_SECONDS)

    def redis_tries(self):
        return sum(web.log.read_text().count("Redis failed") for web in [self.web, self.other_web])

    def start_job(self):
        """One that outlasts any fault."""
        job = self.site.python(START_JOB)[0]
        self.wait_for_a_batch(job)
        return job

    def wait_for_a_batch(self, job):
        query = "SELECT batch FROM puzzles_job WHERE id = %s"
        with psycopg.connect(self.database.url, autocommit=True) as connection:
            # The next might have been in hand all along; the one after has been through the broker.
            goal = connection.execute(query, [job]).fetchone()[0] + 2
            wait_for(lambda: connection.execute(query, [job]).fetchone()[0] >= goal)

    def end_job(self, job):
        with psycopg.connect(self.database.url, autocommit=True) as connection:
            cancel = "UPDATE puzzles_job SET status = 'cancelled' WHERE id = %s RETURNING kept"
            kept = connection.execute(cancel, [job]).fetchone()
            assert (
                kept
                == connection.execute("SELECT count(*) FROM puzzles_storedpuzzle WHERE job_id = %s", [job]).fetchone()
            )
