"""A school behind one address, with the real password hasher and the real limits."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.processes import wait_for
from tests.servers import servers
from tests.stress.crowd import Crowd
from tests.stress.load import check_memory
from tests.stress.player import PRESETS, Browser, Failed
from tests.stress.site import Service, Site, cpu_seconds

PUPILS = 120
SECONDS_TO_ARRIVE = 15
PASSWORD = "three green fronds"
# The crowd's first player has this number, and so this address, too.
SCHOOL = 1


def run(folder):
    print(f"{PUPILS} pupils at one address on SQLite")
    lesson(Site(folder / "sqlite"))
    print(f"{PUPILS} pupils at one address on PostgreSQL and Redis")
    with servers() as (database, redis):
        lesson(Site(folder / "postgres", DATABASE_URL=database.url, REDIS_URL=redis.url))


def lesson(site):
    with Service(site) as service:
        member = Crowd(site, 1, service.ready().port)
        web = wait_for(lambda: service.children("granian"))
        # Allowances start afresh each minute, and the whole rush must fit into one.
        time.sleep(60 - time.time() % 60)
        began, before = time.monotonic(), cpu_seconds(web)
        with member.playing(), ThreadPoolExecutor(PUPILS) as threads:
            outcomes = Counter(threads.map(lambda number: attend(service.port, number), range(PUPILS)))
        seconds, spent = time.monotonic() - began, cpu_seconds(web) - before
        print(f"  {outcomes['done']} signed up, signed in, were dealt a puzzle and had it explained in {seconds:.0f} s")
        print(f"  the web took {spent:.0f} s of CPU, and refused {len(member.failures)} of a member's requests")
        assert outcomes == {"done": PUPILS}, outcomes
        assert member.saves
        assert not member.failures + member.wrongs()
        check_memory(web, "with the hashing")
        guess(service.port)


def attend(port, number):
    time.sleep(SECONDS_TO_ARRIVE * number / PUPILS)
    name, (kind, preset) = f"pupil{number}", PRESETS[number % len(PRESETS)]
    try:
        with Browser(port, SCHOOL) as browser:
            browser.submit("/accounts/signup/", username=name, password1=PASSWORD)
            browser.expect(200, "/accounts/")
        with Browser(port, SCHOOL) as browser:
            browser.submit("/accounts/login/", login=name, password=PASSWORD)
            browser.expect(200, "/accounts/")
            path = browser.expect(302, f"/{kind.slug}/deal/{preset}/").headers["Location"]
            browser.expect(200, path)
            code = path.split("/")[-2]
            blank = ".".join("0" for _ in kind.limits(kind.decode(code)))
            assert b"explained-step" in browser.expect(200, f"/p/{code}/explain/?entries={blank}").body
    except Failed as failure:
        return str(failure)
    return "done"


def guess(port):
    with Browser(port, SCHOOL) as browser:
        for _ in range(5):
            browser.submit("/accounts/login/", 200, login="pupil0", password="a guess")
        assert b"Too many" in browser.submit("/accounts/login/", 200, login="pupil0", password=PASSWORD).body
    print("  a sixth try at one password was refused")
