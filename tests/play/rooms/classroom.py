"""A host, their room, and people who speak to it as their browsers would."""

from django.test import Client

from accounts.models import User
from play.models import Participant, PuzzleSet, Room
from tests.accounts import documents


def host_of(*codes, name="teacher", title="Week 3"):
    """A signed-in client, with the room that they have opened."""
    user = User.objects.create(username=name)
    source = PuzzleSet.objects.create(owner=user, title=title, items=[{"code": code, "title": ""} for code in codes])
    client = Client()
    client.force_login(user)
    client.post(f"/rooms/open/{source.key}/")
    return client, Room.objects.get(host=user)


class Pupil:
    def __init__(self, room, client=None):
        self.client, self.path = client or Client(), f"/join/{room.code}/"
        self.page = self.client.post("/join/", {"code": room.code}, follow=True)
        assert self.page.status_code == 200, self.page.content
        self.person = Participant.objects.get(pk=self.page.context["person"].pk)
        self.revisions = {}

    def send(self, **exchange):
        return documents.post(self.client, self.path + "sync/", {"owner": self.person.owner, "since": 0} | exchange)

    def play(self, cases, moves, number=1, **changed):
        """Saves a board on which these (slot, value) pairs were entered, a second apart."""
        log = [
            {"at": 1000 * at, "deed": "move", "changes": [[slot, 0, value]]} for at, (slot, value) in enumerate(moves)
        ]
        record = documents.record(cases, **{"log": log, "clock": 1000 * max(0, len(log) - 1)} | changed)
        save = documents.save(record, self.revisions.get(cases.code, 0))
        reply = self.send(saves=[save], puzzleNumber=number)
        if reply.status_code == 200:
            self.revisions[cases.code] = reply.json()["answers"][save["id"]]["revision"]
        return reply

    def finish(self, cases, **changed):
        return self.play(cases, [], base=cases.solution, folded=9, finished={"at": 5, "on": "2026-03-10"}, **changed)

    def leave(self):
        return documents.post(self.client, self.path + "leave/", {"owner": self.person.owner, "since": 0})


def right_moves(cases):
    return [(slot, value) for slot, value in enumerate(cases.solution) if value]


def wrong_move(cases):
    puzzle, limits = cases.kind.decode(cases.code), cases.kind.limits(cases.kind.decode(cases.code))
    for slot, limit in enumerate(limits):
        for value in range(1, limit + 1):
            board = tuple(value if each == slot else 0 for each in range(len(limits)))
            if cases.kind.mistakes(puzzle, tuple(cases.solution), board):
                return slot, value
    raise AssertionError("No entry is wrong.")
