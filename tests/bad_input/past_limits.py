"""A program that sends the site input past each limit, and fails a refusal that solves, reads on or is greedy.

Standard error names the case in hand, and standard output gives each answer.
"""

import io
import json
import resource
import sys
from pathlib import Path
from urllib.parse import urlencode

import django
import pytest
from django.core.management import CommandError, call_command
from django.core.wsgi import get_wsgi_application
from django.test import RequestFactory

from puzzles.kinds.registry import KINDS, encode
from tests.accounts.documents import log, record, result, save
from tests.cases import CASES
from tests.clocks import lift_time_limits

SPARE_BYTES = 150_000_000
# The largest limit is 10 MB.
MOST_BYTES_READ = 11_000_000
FORM = "application/x-www-form-urlencoded"
ANY = CASES["futoshiki"]


class Endless:
    def __init__(self, start=b""):
        self.start = io.BytesIO(start)
        self.asked_for = 0

    def read(self, size):
        self.asked_for += size
        if self.asked_for > MOST_BYTES_READ:
            sys.exit("It read on past every limit.")
        return self.start.read(size) or b" " * size

    readline = read


class Site:
    def __init__(self, session, owner):
        self.application = get_wsgi_application()
        cookie = f"sessionid={session}; csrftoken={'t' * 32}"
        self.requests = RequestFactory(headers={"Host": "localhost", "Cookie": cookie, "X-CSRFToken": "t" * 32})
        self.owner = owner

    def ask(self, path, body=None, kind="application/json", **environ):
        request = self.requests.generic("GET" if body is None else "POST", path, body or "", kind)
        reply = self.application(request.environ | environ, lambda *_: None)
        return f"{reply.status_code} {reply.text}"

    def flood(self, path, length, kind="application/json", start=b""):
        return self.ask(path, "{}", kind, CONTENT_LENGTH=str(length), **{"wsgi.input": Endless(start)})

    def sync(self, **parts):
        return self.ask("/sync/", json.dumps({"owner": self.owner, "since": 0} | parts, separators=",:"))

    def paste(self, text):
        return self.ask("/enter/check/", urlencode({"text": text}), FORM)


def command(*arguments, text=""):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    words = io.StringIO()
    try:
        call_command(*arguments, stdout=words, stderr=words)
    except CommandError as error:
        return f"refused {words.getvalue()} {error}"
    return words.getvalue()


def futoshiki(side):
    return {"kind": "futoshiki", "givens": [[None] * side] * side, "less": []}


def four_winds(side):
    return {"kind": "four-winds", "clues": [[side - 1] + [None] * (side - 1)] * side}


def code(data):
    return encode(KINDS[data["kind"]].from_json(data))


def progress(games="", values=""):
    settings = f'{{"format":1,"updatedAt":1,"values":{{{values}}}}}'
    return f'{{"orderfern":"progress","format":1,"games":[{games}],"results":[],"settings":{settings}}}'


UPLOAD = b'--x\r\nContent-Disposition: form-data; name="file"; filename="big"\r\n\r\n'
# Each with the start of its answer, and words that the answer must hold.
PAST_LIMITS = {
    "solving 17×17": (lambda site: command("solve", "-", text=json.dumps(futoshiki(17))), "refused", "16"),
    "solving 31×31": (lambda site: command("solve", "-", text=json.dumps(four_winds(31))), "refused", "30"),
    "solving 1000×1000": (lambda site: command("solve", "-", text=json.dumps(four_winds(1000))), "refused", "30"),
    "a 10 MB grid": (lambda site: command("solve", "-", text=("1 . " * 1200 + "\n") * 2000), "refused", "30"),
    "a 10 MB picture": (lambda site: command("solve", "-", text=(".<. " * 1200 + "\n") * 2000), "refused", "16"),
    "10 MB of blank lines": (lambda site: command("solve", "-", text="\n" * 10_000_000), "refused", "no puzzle"),
    "10 MB of comments": (lambda site: command("solve", "-", text="#\n" * 5_000_000), "refused", "no puzzle"),
    "10 MB of words": (lambda site: command("solve", "-", text="word\n" * 2_000_000), "refused", "no form"),
    "10 MB of errors": (lambda site: command("solve", "-", text="4#1\n" * 2_500_000), "refused", "100 errors"),
    "an endless file to solve": (lambda site: command("solve", "/dev/zero"), "refused", "10 MB"),
    "an endless file to import": (lambda site: command("bank", "import", "/dev/zero"), "refused", "10 MB"),
    "a huge game ID": (lambda site: site.paste("999999999:0,0"), "400", "16"),
    "a huge link": (lambda site: site.paste("https://puzz.link/p?walllogic/99999/99999/1"), "400", "30"),
    "a long paste": (lambda site: site.paste("1 " * 500_000), "413", "100,000"),
    "playing 10×10": (lambda site: site.ask(f"/p/{code(futoshiki(10))}/"), "200", "up to 9×9"),
    "playing 21×21": (lambda site: site.ask(f"/p/{code(four_winds(21))}/"), "200", "up to 20×20"),
    "explaining 16×16": (lambda site: site.ask(f"/p/{code(futoshiki(16))}/explain/"), "400", "up to 9×9"),
    "saving 30×30": (lambda site: site.sync(saves=[save(record(ANY, code=code(four_winds(30))))]), "400", "20×20"),
    "51 results": (lambda site: site.sync(results=[result(ANY)] * 51), "400", "at most 50"),
    "a game of faults": (lambda site: site.sync(saves=[save(record(ANY, log=[{}] * 330_000))]), "400", "log.0"),
    "a game past 1 MB": (lambda site: site.flood("/sync/", 1_100_000), "413", "limit"),
    "a finish past 16 KB": (lambda site: site.flood("/finish/", 10_000_000), "413", "limit"),
    "51 logs": (lambda site: site.sync(logs=[log(ANY)] * 51), "400", "at most 50"),
    "a log of faults": (lambda site: site.sync(logs=[log(ANY, lines=[[]] * 330_000)]), "400", "lines.0"),
    "a file past 10 MB": (lambda site: site.flood("/stats/import/", 10_000_001), "413", "limit"),
    "a file of faults": (lambda site: site.ask("/stats/import/", progress("0," * 2_000_000 + "0")), "400", "games.0"),
    "a file of a million faults": (
        lambda site: site.ask("/stats/import/", progress("[[[[0]]]]," * 990_000 + "0")),
        "400",
        "damaged at games.0",
    ),
    "a file of settings": (
        lambda site: site.ask("/stats/import/", progress(values=",".join(f'"{n}":0' for n in range(40_000)))),
        "400",
        "at most 40",
    ),
    "an endless upload": (
        lambda site: site.flood("/admin/puzzles/job/import/", 10**12, "multipart/form-data; boundary=x", UPLOAD),
        "413",
        "limit",
    ),
    "61 puzzles to print": (lambda site: site.ask("/print/booklet/?count=61"), "400", "1 to 60"),
}


def cap(name, most):
    resource.setrlimit(name, (most, resource.getrlimit(name)[1]))


def costly_work(*_, **__):
    sys.exit("It began to solve or make a puzzle.")


def main():
    django.setup()
    site = Site(*sys.argv[1:])
    # Loading the site and its starter banks is no part of any refusal.
    site.ask("/enter/")
    command("bank", "export")
    patch = pytest.MonkeyPatch()
    patch.setattr(type(ANY), "solution", ANY.solution)  # The cases need it, so it is found while solving is allowed.
    lift_time_limits(patch)
    for kind in KINDS.values():
        for name in ("prove", "grade", "explain", "generate"):
            patch.setattr(type(kind), name, costly_work)
    data_pages = int(Path("/proc/self/statm").read_text().split()[5])
    cap(resource.RLIMIT_DATA, data_pages * resource.getpagesize() + SPARE_BYTES)
    cap(resource.RLIMIT_FSIZE, SPARE_BYTES)
    cap(resource.RLIMIT_CORE, 0)
    for name, (attempt, _, _) in PAST_LIMITS.items():
        print(name, file=sys.stderr)
        print(json.dumps([name, attempt(site)]), flush=True)


if __name__ == "__main__":
    main()
