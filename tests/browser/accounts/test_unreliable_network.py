"""Two devices, each with two tabs syncing, play one game while requests are dropped, repeated and reordered."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from django.conf import settings

from play.models import Game, Result
from tests.accounts.documents import post, record
from tests.cases import CASES

RIG = Path(__file__).with_name("rig.js").read_text(encoding="utf-8")
STEPS = 250
WEIGHTS = {"move": 12, "tick": 3, "hint": 1, "finish": 1, "replay": 3, "choose": 5, "sync": 12, "network": 35}


def moves_of(game):
    """Each move is known by its time, which the test never uses twice."""
    return {line["at"] for line in game["log"]}


class World:
    def __init__(self, pages, client, random):
        self.pages, self.client, self.random = pages, client, random
        self.states = {}
        self.time = 0
        self.requests, self.replies, self.repeats = [], [], []
        self.acknowledged, self.given_up, self.solved, self.helped = set(), set(), set(), set()
        self.rounds = {}
        self.seen = Counter()

    def act(self, page, deed, detail=None):
        state = self.states[page] = json.loads(page.evaluate("step => act(step)", [deed, detail]))
        game = state["record"]
        self.requests += [(page, sent["number"], sent["body"]) for sent in state["sent"]]
        self.rounds |= dict.fromkeys(moves_of(game), game["round"])
        if state.get("dropped"):
            self.given_up |= moves_of(state["dropped"])
            self.seen["choice"] += 1
        if game["finished"]:
            self.solved.add((game["attempt"], game["round"]))
        if game["help"]:
            self.helped.add(game["attempt"])

    def step(self):
        page = self.random.choice(self.pages)
        (deed,) = self.random.choices(list(WEIGHTS), WEIGHTS.values())
        self.time += 1000
        if deed == "network":
            self.misbehave()
        else:
            self.act(page, deed, self.time if deed in ("move", "tick") else self.random.randrange(2))

    def misbehave(self):
        queues = [queue for queue in (self.requests, self.replies, self.repeats) if queue]
        if not queues:
            return
        queue = self.random.choice(queues)
        page, number, text = queue.pop(self.random.randrange(len(queue)))
        lost = self.random.random() < 0.2
        if queue is self.repeats:
            self.deliver(text)
            self.seen["repeat"] += 1
            return
        if queue is self.requests and self.random.random() < 0.3:
            self.repeats.append((page, number, text))
        if lost:
            self.act(page, "fail", number)
            self.seen["lost request" if queue is self.requests else "lost reply"] += 1
        elif queue is self.requests:
            self.replies.append((page, number, self.deliver(text)))
        else:
            self.act(page, "reply", [number, text])

    def deliver(self, body):
        reply = post(self.client, "/sync/", body)
        assert reply.status_code == 200, reply.text
        for save in json.loads(body)["saves"]:
            if "record" not in reply.json()["answers"][save["id"]]:
                self.acknowledged |= moves_of(save["record"])
        self.expect_held(self.acknowledged)
        return reply.text

    def expect_held(self, moves):
        """A move may go only by the player's choice, or because the puzzle has since been solved."""
        latest_solved = max((round for _, round in self.solved), default=-1)
        owed = {move for move in moves - self.given_up if self.rounds[move] > latest_solved}
        assert not owed or owed <= moves_of(json.loads(Game.objects.get().record))

    def calm_down(self):
        for page in self.pages * 4:
            self.act(page, "choose", self.random.randrange(2))
            self.act(page, "sync", 0)
            for _ in range(100):
                if self.replies:
                    asker, number, text = self.replies.pop()
                    self.act(asker, "reply", [number, text])
                elif self.requests:
                    asker, number, body = self.requests.pop()
                    self.replies.append((asker, number, self.deliver(body)))
            assert not self.requests + self.replies


@pytest.mark.parametrize("seed", range(4))
def test_no_move_is_lost_and_no_result_doubled(device, fern, client, seed):
    cases = list(CASES.values())[seed % len(CASES)]
    puzzle = {"label": record(cases), "limits": cases.kind.limits(cases.puzzle), "solution": cases.solution}
    pages = [device().page, device().page]
    for page in pages:
        page.route("**/rig/", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto("/rig/")
        page.evaluate(RIG, puzzle | {"root": settings.STATIC_URL, "owner": fern.owner_key.hex})
    client.force_login(fern)
    world = World(pages, client, Random(seed))
    for _ in range(STEPS):
        world.step()
    world.calm_down()

    held = json.loads(Game.objects.get().record)
    world.expect_held(set(world.rounds))
    attempts = sorted({attempt for attempt, _ in world.solved})
    assert sorted(Result.objects.values_list("attempt", flat=True)) == attempts
    assert not Result.objects.filter(attempt__in=world.helped, assisted=False).exists()
    for state in world.states.values():
        assert state["saved"]
        assert [state["record"][part] for part in ("attempt", "base", "log")] == [
            held[part] for part in ("attempt", "base", "log")
        ]
        assert sorted(result["attempt"] for result in state["results"]) == attempts
    assert set(world.seen) == {"choice", "repeat", "lost request", "lost reply"}
