"""200 players for a minute, on each database."""

import time
from collections import Counter
from pathlib import Path

import psycopg

from tests.processes import wait_for
from tests.servers import servers
from tests.stress.crowd import Crowd
from tests.stress.player import PRESETS, Browser
from tests.stress.site import Service, Site, cpu_seconds, status

PLAYERS = 200
SECONDS = 60
# Catches a leak. The aim is lower, and docs/speed.md says how near it is.
MOST_MEGABYTES = 200


def run(folder):
    print(f"{PLAYERS} players for {SECONDS} s on SQLite")
    load(Site(folder / "sqlite"))
    print(f"{PLAYERS} players for {SECONDS} s on PostgreSQL and Redis")
    with servers() as (database, redis):
        load(Site(folder / "postgres", DATABASE_URL=database.url, REDIS_URL=redis.url), database)
        report_row_sizes(database)


def load(site, database=None):
    with Service(site) as service:
        crowd = Crowd(site, PLAYERS, service.ready().port)
        web = wait_for(lambda: service.children("granian"))
        before = cpu_seconds(web), cpu_seconds(family(database))
        with crowd.playing():
            time.sleep(SECONDS)
        spent = cpu_seconds(web) - before[0], cpu_seconds(family(database)) - before[1]

        waits = crowd.take_waits()
        median, slow, slower = (1000 * waits[int(share * len(waits))] for share in (0.5, 0.95, 0.99))
        print(f"  {len(waits):,} requests, {len(crowd.failures)} failed")
        print(f"  median {median:.0f} ms, 95% within {slow:.0f} ms, 99% within {slower:.0f} ms")
        each = [f"{1000 * seconds / len(waits):.1f} ms" for seconds in spent]
        print(f"  CPU for each request: {each[0]} in the web" + (f", {each[1]} in PostgreSQL" if database else ""))
        assert not crowd.failures, Counter(crowd.failures)
        crowd.check()

        check_memory(web, "after play")
        use_the_heavy_pages(service.port)
        check_memory(web, "after help, the solver and booklets too")
        assert service.children("granian") == web, "a web process was replaced"
        assert "Traceback" not in service.log.read_text()


def family(server):
    if not server:
        return []
    pid = server.process.pid
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]


def use_the_heavy_pages(port):
    """Each time on a new connection, so that every process gets its share."""
    for number, (kind, preset) in enumerate(PRESETS):
        with Browser(port, PLAYERS + 1 + number) as browser:
            code = browser.expect(302, f"/{kind.slug}/deal/{preset}/").headers["Location"].split("/")[-2]
            blank = ".".join("0" for _ in kind.limits(kind.decode(code)))
            browser.expect(200, f"/p/{code}/explain/?entries={blank}")
            browser.expect(200, f"/enter/{code}/")
            browser.expect(200, f"/print/booklet/?kind={kind.slug}&{kind.slug}={preset}")


def check_memory(web, when):
    peak = max(status(pid, "VmHWM") for pid in web) * 1024 / 1e6
    assert not any("llvmlite" in Path(f"/proc/{pid}/maps").read_text() for pid in web), "Numba is loaded"
    print(f"  the largest web process peaked at {peak:.0f} MB {when}, without Numba")
    assert peak < MOST_MEGABYTES


def report_row_sizes(database):
    with psycopg.connect(database.url, autocommit=True) as connection:
        connection.execute("VACUUM FULL")
        for table in ["play_game", "play_result"]:
            query = f"SELECT pg_total_relation_size('{table}') / count(*) FROM {table}"
            print(f"  {table} takes {connection.execute(query).fetchone()[0]:,} bytes a row, with its indexes")
