"""Board pages and signed-in saves a second, against a bare view: python -m benchmarks.throughput

On PostgreSQL and Redis: python -m tests.servers python -m benchmarks.throughput

Both sites run under the granian settings of `orderfern serve`, with rate limits on, and wrk loads them in turns.
"""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from benchmarks import documents
from benchmarks.catalogue import scratch_catalogue
from puzzles.kinds.registry import KINDS, decode, encode, kind_of

ROUNDS = 9
SECONDS = 2
CONNECTIONS = 16
MEMBERS = 400
STAMP = "5" * 32
MOVES = 40
BARE = "Bare view"


@contextmanager
def served(application: str, environment: Mapping[str, str]) -> Iterator[str]:
    from orderfern_site.serving.address import Address
    from orderfern_site.serving.parts import web_server

    address = Address.free("127.0.0.1", 0)
    site = web_server(address)
    arguments = [*site.arguments[:-1], application or site.arguments[-1]]
    server = replace(site, arguments=arguments, environment={**site.environment, **environment})
    server.start()
    try:
        while not address.answers():
            if not server.running:
                raise SystemExit("The web server could not start.")
            time.sleep(0.1)
        yield address.url
    finally:
        server.process.terminate()
        server.process.wait()


def site_environment() -> dict[str, str]:
    from django.conf import settings
    from django.db import connection

    environment = {"SECRET_KEY": str(settings.SECRET_KEY), "ORDERFERN_PROXY_COUNT": "1"}
    if url := os.environ.get("DATABASE_URL"):
        environment["DATABASE_URL"] = urlsplit(url)._replace(path=f"/{connection.settings_dict['NAME']}").geturl()
    return environment


def largest_boards(kind: str) -> list[str]:
    """Every version of the starter puzzles of the kind's last preset."""
    from puzzles.starter import starter_codes

    puzzles = map(decode, starter_codes(kind, [*KINDS[kind].presets][-1]))
    codes = [encode(version) for puzzle in puzzles for version in kind_of(puzzle).versions(puzzle)]
    return Random(1).sample(codes, len(codes))


def sign_in(count: int) -> dict[int, str]:
    """Each new member's cookies and owner key."""
    from django.test import Client

    from accounts.models import User
    from play.models import Ledger

    members = {}
    for number in range(count):
        user, client = User.objects.create_user(f"member-{number}"), Client()
        client.force_login(user)
        client.get("/csrf/", headers={"host": "localhost"})
        Ledger.objects.create(user=user, stamp=STAMP)
        cookies = ";".join(f"{name}={client.cookies[name].value}" for name in ("sessionid", "orderfern_owner"))
        members[user.pk] = f"{cookies} {user.owner_key.hex}"
    return members


def saves(members: Mapping[int, str], code: str) -> list[str]:
    from play.models import Ledger

    save = {"id": "$ID", "base": "$BASE", "record": documents.game(code, MOVES)}
    exchange = {"owner": "$OWNER", "since": "$BASE", "seen": {"revision": "$BASE", "stamp": STAMP}, "stamp": STAMP}
    body = json.dumps(exchange | {"saves": [save]}).replace('"$BASE"', "$BASE")
    time.sleep(0.2)  # Saves that wrk left in flight may still be landing.
    revisions = dict(Ledger.objects.values_list("user_id", "revision"))
    return [body, *(f"{member} {revisions.get(pk, 0)}" for pk, member in members.items())]


def a_second(url: str, lines: list[str], seconds: int) -> float:
    with NamedTemporaryFile("w") as file:
        file.write("\n".join(lines))
        file.flush()
        script = Path(__file__).with_suffix(".lua")
        command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "-s", str(script), url, "--", file.name]
        sent, good, microseconds = map(int, subprocess.check_output(command, text=True).splitlines()[-1].split())
    if good != sent:
        raise SystemExit(f"{sent - good} of {sent} requests failed, or were saves that the server did not take.")
    return good / microseconds * 1e6


def main() -> None:
    if not shutil.which("wrk"):
        raise SystemExit("This benchmark needs wrk: scripts/need wrk wrk")
    with scratch_catalogue() as database:
        from django.conf import settings

        from puzzles.starter import load_starter_banks

        load_starter_banks()
        Path(settings.STATIC_ROOT).mkdir(parents=True)  # WhiteNoise warns without it.
        members = sign_in(MEMBERS)
        boards = {KINDS[kind].name: largest_boards(kind) for kind in KINDS}
        pages = {}
        for name, codes in boards.items():
            pages[f"{name} board, cached"] = [f"/p/{code}/" for code in codes[:50]]
            # No address comes twice, so the page is drawn each time.
            pages[f"{name} board, drawn afresh"] = [f"/p/{code}/?TURN" for code in codes]
        saved = next(iter(boards.values()))[0]

        with served("benchmarks.bare:application", {}) as bare, served("", site_environment()) as site:

            def measure(seconds: int) -> dict[str, float]:
                rates = {BARE: a_second(bare, ["/"], seconds)}
                rates |= {name: a_second(site, paths, seconds) for name, paths in pages.items()}
                return rates | {"Signed-in save": a_second(site, saves(members, saved), seconds)}

            measure(SECONDS)  # To warm up.
            rounds = [measure(SECONDS) for _ in range(ROUNDS)]
    print(f"On {database}; medians of {ROUNDS} rounds. The aims are 0.05 for a board and 0.04 for a save.")
    for name in rounds[0]:
        ratios = sorted(rates[name] / rates[BARE] for rates in rounds)
        rate = median(rates[name] for rates in rounds)
        print(f"{name:32}{rate:7,.0f} a second  {median(ratios):.3f} ({ratios[0]:.3f} to {ratios[-1]:.3f})")


if __name__ == "__main__":
    main()
