"""Reads a Four Winds argument as a doubting player would: from its words and the board, and with nothing else."""

import re

from tests.puzzles.kinds.reviewing.futoshiki_reader import matching, numbers
from tests.puzzles.kinds.reviewing.rules import rays_of

SQUARE = r"(row \d+, column \d+)"
NUMBER = r"the (\d+ in row \d+, column \d+)"
SIDES = ("below", "on the left", "above", "on the right")
ORIGINS = ("below", "the left", "above", "the right")
DIRECTIONS = ("up", "right", "down", "left")
SEEN = rf"the (\d+) ({'|'.join(SIDES)})"
DIRECTION = "(up|right|down|left)"


class FourWindsReader:
    """It knows only the lines on the board, and what it has been told and has checked."""

    def __init__(self, puzzle, board):
        self.puzzle, self.rays = puzzle, rays_of(puzzle)
        self.homes = [square for square, clue in enumerate(puzzle.clues) if clue is not None]
        self.lengths, self.caps = list(board[: len(self.rays)]), [len(ray) for ray in self.rays]
        self.outside, self.supposed, self.is_dead_end, self.worked_out, self.denied = None, None, False, [], set()

    def shows(self, slot, length):
        return self.lengths[slot] >= length

    def rules_out(self, slot, length):
        return (slot, length) in self.denied

    def square(self, name):
        *_, row, column = numbers(name)
        return (row - 1) * self.puzzle.columns + column - 1

    def slots(self, name):
        assert self.puzzle.clues[self.square(name)] == numbers(name)[0]
        first = 4 * self.homes.index(self.square(name))
        return range(first, first + 4)

    def count(self, slot):
        return self.puzzle.clues[self.homes[slot // 4]]

    def left(self, slot):
        return self.count(slot) - sum(self.lengths[slot - slot % 4 :][:4])

    def covered(self):
        return {square for ray, length in zip(self.rays, self.lengths, strict=True) for square in ray[:length]}

    def room(self, slot, covered):
        ahead = self.rays[slot][self.lengths[slot] : self.caps[slot]][: self.left(slot)]
        return next((far for far, square in enumerate(ahead) if square in covered), len(ahead))

    def ways_in(self, square):
        return {slot: ray.index(square) + 1 for slot, ray in enumerate(self.rays) if square in ray}

    def line_to(self, name, place):
        (line,) = (way for way in self.ways_in(self.square(place)).items() if way[0] in self.slots(name))
        return line

    def draw(self, slot, length):
        assert length > self.lengths[slot]
        self.lengths[slot] = length
        if not self.supposed:
            self.worked_out.append(slot)

    def read(self, text):
        head, *rest = (sentence[0].lower() + sentence[1:] for sentence in text.removesuffix(".").split(". "))
        assert self.is_dead_end == head.startswith("that is a dead end")
        assert self.is_dead_end or bool(self.supposed) == head.startswith(("then ", "now ", "but now "))
        for pattern, check in self.OPENINGS.items():
            if found := re.fullmatch(pattern, head):
                return check(self, rest, *found.groups())
        raise AssertionError(f"unrecognised: {text}")

    def _check_failing(self, slot, length, words):
        needed = length - self.lengths[slot]
        assert needed > 0
        if words in ("has no lines", "have no lines"):
            assert self.count(slot) == 0
        elif words in ("is too far away", "are too far away"):
            assert self.count(slot) < length
        elif words in ("is blocked by a line", "are blocked by lines"):
            assert self.covered() & set(self.rays[slot][self.lengths[slot] : length])
        elif words in ("has to stop before it", "have to stop before it"):
            assert self.caps[slot] < length
        elif words in ("has no squares left", "have no squares left"):
            assert self.left(slot) == 0
        else:
            pattern = r"would (?:each )?need (\d+) (more )?squares?, but ha(?:s|ve) only (\d+) left"
            said, more, left = matching(pattern, words)
            assert (int(said), bool(more), int(left)) == (needed, self.lengths[slot] > 0, self.left(slot))
            assert self.left(slot) < needed

    def _seen(self, ways, count, side):
        (slot,) = (slot for slot in ways if SIDES[slot % 4] == side)
        assert self.count(slot) == int(count)
        return slot

    def _ways_left(self, place, reasons):
        ways = self.ways_in(self.square(place))
        assert self.square(place) not in self.covered()
        for reason in reasons:
            if reason == "no other number has a straight path to it":
                assert len(ways) == 1
                continue
            rivals, *_, words = matching(rf"((?:{SEEN}(?:, | and )?)+) (.*)", reason)
            for rival in re.findall(SEEN, rivals):
                slot = self._seen(ways, *rival)
                self._check_failing(slot, ways.pop(slot), words)
        return ways

    def _claim(self, reasons, count, side, place):
        if not self.supposed:
            assert reasons.pop() == f"so the line must come from {ORIGINS[SIDES.index(side)]}"
        ((slot, length),) = (ways := self._ways_left(place, reasons)).items()
        assert slot == self._seen(ways, count, side)
        assert length <= self.lengths[slot] + self.room(slot, self.covered())
        self.draw(slot, length)

    def _unreached(self, reasons, place):
        assert not self._ways_left(place, reasons)
        self.is_dead_end = True

    def _count(self, rest, opening, name, needs, more):
        slots, covered, needs = self.slots(name), self.covered(), int(needs)
        assert (needs, bool(more)) == (self.left(slots[0]), needs < self.count(slots[0]))
        rooms = {DIRECTIONS[slot % 4]: room for slot in slots if (room := self.room(slot, covered))}
        spare = sum(rooms.values()) - needs

        def listed(parts):
            return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))

        def room(but=None):
            return listed([f"{amount} going {way}" for way, amount in rooms.items() if way != but])

        if opening == "but now ":
            assert spare < 0
            assert rest == [f"it only has room for {room()}" if rooms else "it has nowhere to go"]
            self.is_dead_end = True
            return
        gains = {way: amount - spare for way, amount in rooms.items() if amount > spare}
        way, shares = next(iter(gains)), listed([f"at least {gain} must go {way}" for way, gain in gains.items()])
        true = [[f"it has room for {room()}, which is only {spare} to spare", f"so {shares}"]]
        if len(rooms) == 1:
            true.append([f"it only has room going {way}, so its line must go that way"])
        if not spare:
            true.append([f"it has room for exactly that many: {room()}", "so it takes them all"])
        if len(gains) == 1:
            true.append([f"apart from going {way}, it only has room for {room(but=way)}", f"so {shares}"])
        assert spare >= 0
        assert rest in true
        for way, gain in gains.items():
            slot = slots[DIRECTIONS.index(way)]
            self.draw(slot, self.lengths[slot] + gain)

    def _stop(self, rest, name, place):
        self._check_failing(*self.line_to(name, place), *matching("it (.*)", *rest))
        self.denied.add(self.line_to(name, place))

    def _suppose(self, rest, name, words):
        assert not rest
        if found := re.fullmatch(rf"sends a line {DIRECTION} as far as {SQUARE}", words):
            slot, length = self.line_to(name, found[2])
            assert DIRECTIONS[slot % 4] == found[1]
        elif found := re.fullmatch(rf"sends no line (?:to the )?{DIRECTION}", words):
            slot, length = self.slots(name)[DIRECTIONS.index(found[1])], 1
        else:
            slot, length = self.line_to(name, *matching(rf"does not cover {SQUARE}", words))
        gets_there = words.startswith("sends a")
        self.outside, self.supposed = (self.lengths[:], self.caps[:]), (slot, length, gets_there)
        if gets_there:
            self.draw(slot, length)
        else:
            self.caps[slot] = length - 1

    def _verdict(self, rest):
        name, verb, place = matching(rf"{NUMBER} (cannot|must) cover {SQUARE}", *rest)
        slot, length = self.line_to(name, place)
        assert self.supposed == (slot, length, verb == "cannot")
        (self.lengths, self.caps), self.supposed, self.is_dead_end = self.outside, None, False
        if verb == "must":
            self.draw(slot, length)
        else:
            self.caps[slot] = length - 1
            self.denied.add((slot, length))

    OPENINGS = {
        rf"(?:then )?only {SEEN} can reach {SQUARE}": _claim,
        rf"but now no number can reach {SQUARE}": _unreached,
        rf"(but now |now |){NUMBER} needs (\d+) (more )?squares?": _count,
        rf"(?:so )?{NUMBER} cannot reach {SQUARE}": _stop,
        rf"suppose {NUMBER} (.*), and see what follows": _suppose,
        "that is a dead end, so what we supposed was wrong": _verdict,
    }
