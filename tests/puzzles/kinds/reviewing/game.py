"""A game as the browser keeps it: static/js/saves/history.js and static/js/game/game.js, over again."""

from dataclasses import dataclass


@dataclass
class Line:
    wait: int
    """Milliseconds since the line before."""
    deed: str
    changes: list
    is_tentative: bool = False


class Game:
    def __init__(self, slots):
        self.entries, self.lines, self.help = [0] * slots, [], []
        self.done, self.undone, self.trial = [], [], None

    def act(self, wait, deed, move=()):
        """Returns the line's number."""
        trial = self.trial
        if deed == "undo":
            changes, self.trial, ends_trial = self.done.pop()
            changes = [(slot, after, before) for slot, before, after in changes]
            self.undone.append((changes[:], trial, ends_trial))
        elif deed == "redo":
            changes, returns_to, ends_trial = self.undone.pop()
            changes = [(slot, after, before) for slot, before, after in changes]
            self.done.append((changes, trial, ends_trial))
            self.trial = None if ends_trial else trial or returns_to
        elif deed == "try":
            changes, self.trial = [], self.entries[:]
        else:
            wanted = enumerate(trial) if deed == "discard" else dict(move).items()
            changes = [(slot, self.entries[slot], value) for slot, value in wanted if self.entries[slot] != value]
            self.undone = []
            self.done.append((changes, trial, deed != "move"))
            self.trial = trial if deed == "move" else None
        for slot, _, after in changes:
            self.entries[slot] = after
        self.lines.append(Line(wait, deed, changes, self.trial is not None))
        return len(self.lines) - 1

    def take_help(self, name, technique=""):
        self.help.append((name, len(self.lines), technique))

    def clock_after(self, count):
        return sum(line.wait for line in self.lines[:count])

    def board_after(self, count):
        board = [0] * len(self.entries)
        for line in self.lines[:count]:
            for slot, _, after in line.changes:
                board[slot] = after
        return tuple(board)
