"""Many players at once, each moving once a second, which is as often as a browser saves."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from tests.processes import wait_for
from tests.stress.player import Browser, Failed, Player

MOST_MOVES = 1200
FINISHES = "from puzzles.models import Tally; print(sum(Tally.objects.values_list('finishes', flat=True)))"


class Crowd:
    def __init__(self, site, count, port, **options):
        self.site = site
        members = enumerate(site.members(count), start=1)
        self.players = [Player(Browser(port, number, **options), *member) for number, member in members]
        self.failures = []

    @contextmanager
    def playing(self):
        done = Event()
        with ThreadPoolExecutor(len(self.players)) as threads:
            games = [threads.submit(self._play, player, done) for player in self.players]
            try:
                yield
            finally:
                done.set()
            for game in games:
                game.result()
        for player in self.players:
            player.send()
            player.browser.connection.close()

    def _play(self, player, done):
        pause = player.random.random()
        for _ in range(MOST_MOVES):
            if done.wait(pause):
                return
            began = time.monotonic()
            try:
                player.step()
            except Failed as failure:
                self.failures.append(str(failure))
            pause = began + 1 - time.monotonic()

    def wait_for_all_to_save(self):
        before = [player.saves for player in self.players]
        wait_for(lambda: all(player.saves > saves for player, saves in zip(self.players, before, strict=True)), 60)

    def take_waits(self):
        """In order, the seconds that each request has taken since the last call."""
        waits = []
        for player in self.players:
            taken, player.browser.waits = player.browser.waits, []
            waits += taken
        return sorted(waits)

    @property
    def saves(self):
        return sum(player.saves for player in self.players)

    @property
    def results(self):
        return sum(len(player.results) for player in self.players)

    def wrongs(self):
        found = []
        for player in self.players:
            with player.browser:
                found += player.audit()
        if (counted := self.site.python(FINISHES)[0]) != self.results:
            found.append(f"the tallies count {counted} finishes of {self.results}")
        return found

    def check(self):
        assert self.results, "nobody finished a puzzle"
        assert not (wrongs := self.wrongs()), wrongs
        print(f"  {self.saves:,} saves and {self.results} results acknowledged: none lost, none doubled")
