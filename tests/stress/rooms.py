"""Five rooms of thirty behind one address. Each pupil moves every two seconds, and each host watches."""

import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median
from uuid import uuid4

from puzzles.kinds.registry import decode, kind_of
from tests.processes import wait_for
from tests.servers import servers
from tests.stress.player import DAY, Browser
from tests.stress.site import Service, Site, cpu_seconds

ROOMS = 5
PUPILS = 30
MOVES = 60
SECONDS_TO_A_MOVE = 2
SECONDS_TO_ARRIVE = 15
# As in static/js/rooms/place.js and templates/rooms/host.html.
SECONDS_TO_SEND = 0.7
SECONDS_TO_A_LOOK = 2
SECONDS_TO_BE_SEEN = 5
SCHOOL = 1

OPEN_ROOMS = """
import json
from accounts.models import User
from play.models import PuzzleSet
from play.rooms.opening import open_room
from puzzles.starter import starter_codes
levels = [("futoshiki", "4-easy"), ("four-winds", "1"), ("futoshiki", "5-medium"), ("futoshiki", "7-hard")]
for number, host in enumerate(User.objects.order_by("pk")):
    items = [{"code": starter_codes(*level)[number], "title": ""} for level in levels]
    room = open_room(host, PuzzleSet.objects.create(owner=host, title="A lesson", items=items))
    print(json.dumps([room.code, [item["code"] for item in items]]))
"""
STORED = """
import json
from play.models import RoomGame
for game in RoomGame.objects.select_related("participant"):
    print(json.dumps([game.participant.owner, game.code, json.loads(game.record)]))
"""
CELL = re.compile(r'id="board-(\d+)-(\d+)".*?(\d+):(\d\d)</span>')
PERSON = re.compile(r'id="person-(\d+)"[^>]*><bdi>(\w+)<')


def run(folder):
    print(f"{ROOMS} rooms of {PUPILS} at one address on SQLite")
    lessons(Site(folder / "sqlite"), machines=1)
    print(f"{ROOMS} rooms of {PUPILS} at one address on PostgreSQL and Redis, with two web servers")
    with servers() as (database, redis):
        lessons(Site(folder / "postgres", DATABASE_URL=database.url, REDIS_URL=redis.url), machines=2)


def lessons(site, machines):
    with ExitStack() as stack:
        services = [stack.enter_context(Service(site)).ready()]
        services += [stack.enter_context(Service(site, "web", "second")).ready() for _ in range(machines - 1)]
        site.stop_chores()
        sessions, rooms = [session for _, session in site.members(ROOMS)], site.python(OPEN_ROOMS)
        ports = [service.port for service in services]
        hosts = [Host(ports[0], session, code) for session, (code, _) in zip(sessions, rooms, strict=True)]
        pupils = [Pupil(ports[number % machines], *rooms[number % ROOMS]) for number in range(ROOMS * PUPILS)]
        web = [pid for service in services for pid in wait_for(lambda each=service: each.children("granian"))]
        began, before, is_over = time.monotonic(), cpu_seconds(web), threading.Event()
        with ThreadPoolExecutor(len(hosts) + len(pupils)) as threads:
            watching = [threads.submit(host.watch, is_over) for host in hosts]
            try:
                arrivals = [SECONDS_TO_ARRIVE * number / len(pupils) for number in range(len(pupils))]
                list(threads.map(Pupil.attend, pupils, arrivals))
                time.sleep(SECONDS_TO_BE_SEEN)
            finally:
                is_over.set()
            for each in watching:
                each.result()
        seconds, spent = time.monotonic() - began, cpu_seconds(web) - before

        stored = {(owner, code): record for owner, code, record in site.python(STORED)}
        assert stored == {(pupil.owner, code): record for pupil in pupils for code, record in pupil.sent.items()}
        delays = [hosts[number % ROOMS].delay(*move) for number, pupil in enumerate(pupils) for move in pupil.moves]
        print(f"  {len(delays):,} moves in {seconds:.0f} s took {spent:.0f} s of the web's CPU, and none was lost")
        print(f"  a host saw a move after {median(delays):.1f} s at the median, and {max(delays):.1f} s at worst")
        assert max(delays) <= SECONDS_TO_BE_SEEN


class Host:
    def __init__(self, port, session, code):
        self.browser, self.path = Browser(port, SCHOOL), f"/rooms/{code}/"
        self.browser.cookies["sessionid"] = session
        self.looks = []
        """When each came, and the seconds on each (nickname, puzzle)'s clock in it."""

    def watch(self, is_over):
        with self.browser:
            self.browser.expect(200, self.path)
            while not is_over.wait(SECONDS_TO_A_LOOK - time.monotonic() % SECONDS_TO_A_LOOK):
                page = self.browser.expect(200, f"{self.path}progress/").body.decode()
                names = dict(PERSON.findall(page))
                clocks = {(names[pk], int(n)): 60 * int(m) + int(s) for pk, n, m, s in CELL.findall(page)}
                self.looks.append((time.monotonic(), clocks))

    def delay(self, cell, clock, made_at):
        """Each move adds to its game's clock, so the clock tells which the host has seen."""
        return next(at for at, clocks in self.looks if clocks.get(cell, -1) >= clock) - made_at


class Pupil:
    def __init__(self, port, room, codes):
        self.browser, self.room, self.codes = Browser(port, SCHOOL), room, codes
        self.path = f"/join/{room}/"
        self.cursor = {"since": 0, "stamp": uuid4().hex}
        self.sent = {}
        self.moves = []

    def attend(self, arrival):
        time.sleep(arrival)
        with self.browser as browser:
            browser.submit("/join/", 302, code=self.room)
            browser.expect(302, f"{self.path}?joining=1")
            page = browser.expect(200, self.path).body.decode()
            self.owner, self.nickname = re.search(r'(?s)data-owner="(.*?)".*data-nickname>(\w+)', page).groups()
            began = time.monotonic()
            for count, (number, record) in zip(range(1, MOVES + 1), self._records(), strict=False):
                made_at = began + count * SECONDS_TO_A_MOVE
                time.sleep(max(0, made_at + SECONDS_TO_SEND - time.monotonic()))
                self._save(number, record)
                self.moves.append(((self.nickname, number), record["clock"] // 1000, made_at))

    def _records(self):
        for number, code in enumerate(self.codes, start=1):
            assert b'role="grid"' in self.browser.expect(200, f"{self.path}{number}/").body
            self.base, puzzle = 0, decode(code)
            solution = list(kind_of(puzzle).prove(puzzle).solutions[0])
            record = {"format": 1, "attempt": uuid4().hex, "code": code, "context": "free", "kind": puzzle.kind}
            record |= {"preset": "", "fingerprint": "", "title": "", "startedOn": DAY, "createdAt": 1, "updatedAt": 1}
            record |= {"base": [0] * len(solution), "folded": 0, "log": [], "clock": 0, "help": [], "finished": None}
            changes = [[slot, 0, value] for slot, value in enumerate(solution) if value]
            for change in changes:
                clock = record["clock"] + 1000 * SECONDS_TO_A_MOVE
                log = [*record["log"], {"at": clock, "deed": "move", "changes": [change]}]
                record = record | {"log": log, "clock": clock}
                if change is changes[-1]:
                    record |= {"base": solution, "folded": len(log), "log": [], "finished": {"at": 1, "on": DAY}}
                yield number, record

    def _save(self, number, record):
        save = {"id": uuid4().hex, "base": self.base, "record": record}
        sent = {"owner": self.owner, "saves": [save], "puzzleNumber": number} | self.cursor
        reply = json.loads(self.browser.expect(200, f"{self.path}sync/", json.dumps(sent)).body)
        [answer] = reply["answers"].values()
        assert "record" not in answer
        assert not reply["restored"]
        self.base, self.sent[record["code"]] = answer["revision"], record
        self.cursor |= {"since": reply["until"], "seen": reply["latest"]}
