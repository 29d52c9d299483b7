"""A simulated member, who speaks the protocol of docs/accounts.md and remembers all that the server acknowledged."""

import gzip
import json
import ssl
import time
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from http.cookies import SimpleCookie
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import uuid4

from puzzles.kinds.registry import KINDS

PRESETS = [(kind, preset) for kind in KINDS.values() for preset in kind.presets]
DAY = "2026-03-10"


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes


class Failed(Exception):
    """The server did not answer as it should. A browser would try again."""


class Browser:
    """Each number has a loopback address of its own, as each player has on the internet."""

    def __init__(self, port, number=0, certificate=None, host="127.0.0.1"):
        options = {"timeout": 30, "source_address": (f"127.1.{number // 250}.{number % 250 + 1}", 0)}
        if certificate:
            trust = ssl.create_default_context(cafile=certificate)
            self.connection = HTTPSConnection("127.0.0.1", port, context=trust, **options)
        else:
            self.connection = HTTPConnection("127.0.0.1", port, **options)
        self.host = f"{host}:{port}"
        self.origin = f"{'https' if certificate else 'http'}://{self.host}"
        self.cookies = SimpleCookie()
        self.waits = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def request(self, path, body=None, content_type="application/json"):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers = {"Host": self.host, "Cookie": cookies, "Accept-Encoding": "gzip"}
        if body is not None:
            token = self.cookies["csrftoken"].value
            headers |= {"Content-Type": content_type, "Origin": self.origin, "X-CSRFToken": token}
        began = time.monotonic()
        try:
            self.connection.request("GET" if body is None else "POST", path, body and body.encode(), headers)
            response = self.connection.getresponse()
            data = response.read()
        except (OSError, HTTPException) as error:
            self.connection.close()
            raise ConnectionError(type(error).__name__) from error
        self.waits.append(time.monotonic() - began)
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        zipped = response.headers["Content-Encoding"] == "gzip"
        return Reply(response.status, response.headers, gzip.decompress(data) if zipped else data)

    def expect(self, status, path, *args):
        try:
            reply = self.request(path, *args)
        except ConnectionError as error:
            raise Failed(str(error)) from error
        if reply.status != status:
            raise Failed(f"{reply.status} from /{path.split('/')[1]}/")
        return reply

    def submit(self, path, status=302, **fields):
        self.expect(200, path)
        return self.expect(status, path, urlencode(fields), "application/x-www-form-urlencoded")


class Player:
    def __init__(self, browser, owner, session):
        self.browser = browser
        self.owner = owner
        browser.cookies["sessionid"] = session
        self.random = Random(owner)
        self.since = 0
        self.seen = None
        self.stamp = uuid4().hex
        self.record = None
        self.moves = []
        self.unsent = False
        self.unreported = None
        self.games = {}
        """By code: the revision and the record that the server last acknowledged."""
        self.results = {}
        self.saves = 0
        self.wrongs = []
        """Each broken promise of the server's."""

    def step(self):
        """One move and its save. After a failure it only sends what is outstanding."""
        if not self.unsent and not self.unreported:
            if not self.moves:
                self._deal()
            self._move()
        self.send()

    def send(self):
        if "csrftoken" not in self.browser.cookies:
            self.browser.expect(204, "/csrf/")
        if self.unsent:
            self._save()
        if self.unreported:
            self.browser.expect(200, "/finish/", json.dumps(self.unreported))
            self.unreported = None

    def _deal(self):
        code = None
        while code is None or code in self.games:
            kind, preset = self.random.choice(PRESETS)
            path = self.browser.expect(302, f"/{kind.slug}/deal/{preset}/").headers["Location"]
            code = path.split("/")[-2]
        assert b'role="grid"' in self.browser.expect(200, path).body
        puzzle = kind.decode(code)
        self.solution = list(kind.prove(puzzle).solutions[0])
        self.moves = [[slot, 0, value] for slot, value in enumerate(self.solution) if value]
        self.label = {"format": 1, "attempt": uuid4().hex, "code": code, "context": "free"}
        self.label |= {"kind": kind.slug, "preset": preset, "startedOn": DAY}
        self.record = self.label | {"fingerprint": kind.fingerprint(puzzle), "title": kind.name, "createdAt": 1}
        self.record |= {"base": [0] * len(self.solution), "folded": 0, "log": [], "clock": 0, "help": []}

    def _move(self):
        clock = self.record["clock"] + 1000
        log = [*self.record["log"], {"at": clock, "deed": "move", "changes": [self.moves.pop()]}]
        self.record = self.record | {"log": log, "clock": clock, "updatedAt": clock, "finished": None}
        if not self.moves:
            self.record |= {"base": self.solution, "folded": len(log), "log": [], "finished": {"at": clock, "on": DAY}}
            solve = {"entries": self.solution, "clock": clock, "assisted": False}
            self.unreported = self.label | solve | {"finishedOn": DAY, "finishedAt": clock}
        self.unsent = True

    def _save(self):
        code = self.record["code"]
        save = {"id": uuid4().hex, "base": self.games.get(code, (0, None))[0], "record": self.record}
        results = [self.unreported] if self.unreported else []
        reply = self._sync(since=self.since, seen=self.seen, stamp=self.stamp, saves=[save], results=results)
        answer = reply["answers"][save["id"]]
        # A refusal is right only if an earlier try was taken and its reply lost.
        if answer.get("record", self.record) != self.record or answer["revision"] <= self.since or "restored" in reply:
            self.wrongs.append(f"the account went back to before revision {self.since}")
        self.games[code] = (answer["revision"], self.record)
        self.results |= {result["attempt"]: result for result in results}
        self.since, self.seen, self.unsent = reply["until"], reply["latest"], False
        self.saves += 1

    def _sync(self, **exchange):
        return json.loads(self.browser.expect(200, "/sync/", json.dumps({"owner": self.owner} | exchange)).body)

    def audit(self):
        """All that is wrong, after fetching the whole account as a new device would."""
        games, results, page = {}, [], {"until": 0, "more": True}
        while page["more"]:
            page = self._sync(since=page["until"])
            games |= {game["record"]["code"]: (game["revision"], game["record"]) for game in page["games"]}
            results += page["results"]
        wrongs = [f"lost a save of {code}" for code, game in self.games.items() if games.get(code) != game]
        wrongs += [
            f"holds result {attempt} {results.count(result)} times"
            for attempt, result in self.results.items()
            if results.count(result) != 1
        ]
        if len(games) > len(self.games) or len(results) > len(self.results):
            wrongs.append("holds something that was never sent")
        return self.wrongs + wrongs
