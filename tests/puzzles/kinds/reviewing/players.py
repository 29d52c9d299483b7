"""Simulated players, who remember what was planted in their solves."""

from itertools import pairwise
from math import inf
from statistics import median
from typing import NamedTuple

from puzzles.kinds.reviewing.solve import Help, Line, Solve
from tests.puzzles.kinds.reviewing.game import Game
from tests.puzzles.kinds.reviewing.rules import FutoshikiRules

HARMLESS = ("slip", "notes", "trial", "second_thoughts", "help")
SETBACKS = ("pause", "wrong_answer", "struck_note")


class PlantedPause(NamedTuple):
    first: int
    last: int
    """The line that ends it."""
    waits: tuple[int, ...]
    """The lines before which the player sat still."""


class PlantedMistake(NamedTuple):
    made: int
    mended: int
    entry: tuple[int, int]
    is_follower: bool = False


class Player:
    """Each habit is a short episode, and a right answer follows it."""

    def __init__(self, sample, random, guesses=False):
        self.sample, self.rules, self.random = sample, sample.rules, random
        self.game = Game(len(sample.solution))
        self.board = self.game.entries
        self.pace = 500 * 120 ** random.random()
        self.pauses, self.mistakes, self.joins, self.folded = [], [], [], 0
        if guesses:
            answers = [(slot, value) for slot, value in enumerate(sample.solution) if value]
            self.order = random.sample(answers, len(answers))
        else:
            self.order = [(slot, value) for slot, value, _ in sample.path]

    def play(self, habits=(), folds=False):
        """A small board may be finished before every habit has had its turn."""
        habits, total = self.random.sample(habits, len(habits)), len(self.order)
        while left := len(self.lacking()):
            if habits and left > 4 and self.random.random() < 2 * len(habits) / (left - 3):
                habit = habits.pop()
                # With more long waits than this, they would be the player's usual pace.
                self.may_wait = len(self.pauses) + len(self.joins) < total // 6
                getattr(self, habit)()
            self.answer()
        if folds:
            early = range(1, len(self.game.lines) // 3 + 2)
            in_pauses = {number for pause in self.pauses for number in range(pause.first + 1, pause.last + 1)}
            self.folded = self.random.choice([number for number in early if number not in in_pauses] or [0])
        self._lengthen_the_waits()
        return self

    def solve(self):
        game, folded = self.game, self.folded
        lines = (
            Line(game.clock_after(number + 1), line.deed, tuple((slot, after) for slot, _, after in line.changes))
            for number, line in enumerate(game.lines)
        )
        help = (
            Help(name, line - folded if line >= folded else None, game.clock_after(line), technique)
            for name, line, technique in game.help
        )
        return Solve(
            self.sample.puzzle,
            self.sample.solution,
            game.board_after(folded),
            tuple(lines)[folded:],
            tuple(help),
            not folded,
            frozenset(line - folded for line in self.joins),
        )

    # Single deeds

    def beat(self):
        return int(self.pace * self.random.uniform(0.85, 1.15))

    def act(self, deed, move=(), wait=None):
        return self.game.act(wait or self.beat(), deed, move)

    def enter(self, slot, value, wait=None):
        return self.act("move", self.rules.enter(self.board, slot, value), wait)

    def lacking(self):
        wrong = self.rules.wrong(self.board)
        return [(slot, value) for slot, value in self.order if self.board[slot] < value and slot not in wrong]

    def answer(self, avoiding=()):
        for slot, value in self.lacking():
            if slot not in avoiding and self.rules.has_room(self.board, slot, value):
                return self.enter(slot, value)
        return None

    def answer_some(self, most, avoiding=()):
        """Never the last ones, which would end the game."""
        for _ in range(self.random.randint(0, most)):
            if len({slot for slot, _ in self.lacking()}) > 2:
                self.answer(avoiding)

    def wrong_entry(self):
        """It may overwrite a right answer."""
        wrong = self.rules.wrong(self.board)
        for slot in self.random.sample(self.rules.slots, len(self.rules.slots)):
            if slot not in wrong and (values := self.rules.wrong_values(self.board, slot)):
                return slot, self.random.choice(values)
        return None

    def time_to_stand(self, made):
        """Just enough for it to be no slip."""
        return max(self.beat(), 10_100 if made == len(self.game.lines) - 1 else 4100)

    # Habits that are no turning point

    def slip(self, wait=None):
        if entry := self.wrong_entry():
            was = self.board[entry[0]]
            self.enter(*entry, wait)
            at_once = self.random.choice((300, 2000, 3900, 9000))
            if self.random.random() < 0.5:
                self.act("undo", wait=at_once)
            else:
                self.enter(entry[0], was, at_once)

    def notes(self):
        for _ in range(self.random.choice((1, 3, 40))):
            self.act("move", self.rules.harmless_note(self.board, self.random))

    def second_thoughts(self):
        start = len(self.game.done)
        self.answer_some(3)
        count = len(self.game.done) - start
        for deed in ["undo"] * count + ["redo"] * self.random.randint(0, count):
            self.act(deed)

    def trial(self):
        start = len(self.game.done)
        self.act("try", wait=200)
        self._guess()
        ending = self.random.choice(("discard", "keep", "undo into", "undo keep", "undo out"))
        if ending == "undo out" and start:
            for deed in ("undo", "redo"):
                for _ in range(len(self.game.done) - start + 1 if deed == "undo" else len(self.game.undone)):
                    self.act(deed, wait=max(self.beat(), 4100))
        elif ending in ("undo into", "undo keep"):
            self.act("discard" if ending == "undo into" else "keep", wait=200)
            self.act("undo", wait=200)
            self._guess()
        self.act("keep" if ending == "keep" else "discard", wait=200)
        for slot in self.rules.wrong(self.board):
            self.enter(slot, 0, max(self.beat(), 4100))
        # Otherwise the next answers might by chance put the trial straight back, and so belong to a pause after them.
        self.act("move", self.rules.harmless_note(self.board, self.random))

    def _guess(self):
        if entry := self.wrong_entry():
            self.enter(*entry)
        self.answer_some(2)
        self.act("move", self.rules.harmless_note(self.board, self.random), max(self.beat(), 4100))

    def help(self):
        name = self.random.choice(("hint", "reveal", "check", "nudge", "explanation"))
        if name == "explanation":
            self.game.take_help("nudge")
            step = self.sample.kind.explain(self.sample.puzzle, self.sample.solution, tuple(self.board))
            self.game.take_help(name, step.technique)
        else:
            self.game.take_help(name)

    def join(self):
        if self.may_wait:
            self.joins.append(len(self.game.lines))

    # Setbacks

    def pause(self):
        if not self.may_wait:
            return
        # An answer that only brought back what was just undone would be a part of the pause.
        if any(line.deed != "move" for line in self.game.lines[-3:]):
            self.answer()
        first, middle = len(self.game.lines), self.random.choice(("", "", "slip", "undo"))
        if middle == "slip":
            self.slip()
        elif middle == "undo" and first:
            self.act("undo")
            self.act("redo", wait=1500)
        last = len(self.game.lines)
        self.pauses.append(PlantedPause(first, last, tuple({first, last})))

    def wrong_answer(self):
        if not (entry := self.wrong_entry()):
            return
        start, slot, made = len(self.game.done), entry[0], self.enter(*entry)
        self.answer_some(3)
        if self.random.random() < 0.25 and (other := self.wrong_entry()):
            follows = self.enter(*other)
            self.answer_some(1)
            mended = self.enter(other[0], 0, self.time_to_stand(follows))
            self.mistakes.append(PlantedMistake(follows, mended, other, is_follower=True))
            ways = ("erase", "overwrite", "hint")
        else:
            ways = ("erase", "overwrite", "hint", "undo", "rewind")
        if self.may_wait and self.random.random() < 0.25:
            number = len(self.game.lines)
            self.pauses.append(PlantedPause(number, number, (number,)))
        way = self.random.choice(ways)
        if way in ("hint", "rewind"):
            self.game.take_help(way)
        if way in ("undo", "rewind"):
            while len(self.game.done) > start + 1:
                self.act("undo")
            mended = self.act("undo", wait=self.time_to_stand(made))
        else:
            truth = 0 if way == "erase" else self.sample.solution[slot]
            mended = self.enter(slot, truth, self.time_to_stand(made))
        self.mistakes.append(PlantedMistake(made, mended, entry))

    def struck_note(self):
        if not isinstance(self.rules, FutoshikiRules):
            return self.wrong_answer()
        square, digit = self.random.choice(self.lacking())
        slot, truth = self.rules.answers + square, 1 << digit - 1
        for bit in (truth, 1 << digit % self.rules.size):
            if not self.board[slot] & bit:
                self.act("move", [(slot, self.board[slot] | bit)])
        entry = slot, self.board[slot] ^ truth
        made = self.act("move", [entry])
        self.answer_some(3, avoiding=[square, *self.rules.peers(square)])
        if self.random.random() < 0.5:
            mended = self.act("move", [(slot, self.board[slot] | truth)], self.time_to_stand(made))
        else:
            mended = self.enter(square, digit, self.time_to_stand(made))
        self.mistakes.append(PlantedMistake(made, mended, entry))
        return None

    def _lengthen_the_waits(self):
        """Only the finished solve tells how long a wait must be to be long for it."""
        long = {number for pause in self.pauses for number in pause.waits} | set(self.joins)
        lines = self.game.lines
        right = [number for number, line in enumerate(lines) if self._writes_a_right_answer(number, line)]

        def usual(answers):
            spans = (range(earlier + 1, later + 1) for earlier, later in pairwise(answers))
            return median([inf if long & set(span) else sum(lines[at].wait for at in span) for span in spans] or [0])

        pace = usual([at for at in right if at >= self.folded] if self.folded else [-1, *right])
        shortest = max(20_000, 3 * pace, 3 * self.pace)
        for waits in [*(pause.waits for pause in self.pauses), *((number,) for number in self.joins)]:
            for number in waits:
                lines[number].wait = int(shortest / len(waits) * self.random.choice((1.02, 1.5, 4))) + len(waits)

    def _writes_a_right_answer(self, number, line):
        written = [slot for slot, _, after in line.changes if after and slot < self.rules.answers]
        return line.deed == "move" and written and written[0] not in self.rules.wrong(self.game.board_after(number + 1))


def clumsy(sample, random, most_setbacks=5, guesses=False, folds=False, also=()):
    habits = random.choices(HARMLESS, k=6) + random.choices(SETBACKS, k=random.randint(1, most_setbacks))
    return Player(sample, random, guesses).play([*habits, *also], folds)
