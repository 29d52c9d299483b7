"""Deductions in the form that a player reads."""

from dataclasses import dataclass

from puzzles.kinds.terms import Entries, Move

RULES = ""
"""In place of a technique, where an entry simply breaks a rule."""


@dataclass(frozen=True)
class LevelLabel:
    """A level in a player's words. Its slug is for the database, the commands and the desk."""

    name: str
    about: str
    """What its puzzles need, in one sentence."""


@dataclass(frozen=True)
class Technique:
    slug: str
    name: str
    level: str
    summary: str
    """The rule in brief, in words that need no lesson."""


@dataclass(frozen=True)
class Mark:
    """Something pencilled into a square for one step. The kind says what `value` means."""

    square: int
    value: int
    role: str
    """`candidate`, `key` (what the reason turns on), `struck`, `placed` or `assumed`."""


@dataclass(frozen=True)
class Step:
    technique: str
    text: str
    lit: tuple[int, ...]
    """Every square that the sentence needs."""
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """The simplest way from a board to its next digit or line, or to one that was asked about."""

    technique: str
    """The hardest among the steps."""
    where: str
    """Where to look, without giving the step away."""
    look: tuple[int, ...]
    steps: tuple[Step, ...]
    move: Move
    """Empty if it only rules an entry out."""
    groundwork: int = 0
    """How many other digits or lines it works out on the way."""

    def applied_to(self, entries: Entries) -> Entries:
        changed = dict(self.move)
        return tuple(changed.get(slot, value) for slot, value in enumerate(entries))


@dataclass(frozen=True)
class Exercise:
    """A board on which one technique gives the next step."""

    technique: str
    start: Entries
    steps: tuple[Explanation, ...]
    """Each use of the technique that counts as an answer, the simplest first."""
    notes_task: str = ""
    """What to tell the player, if a step can be made in the notes alone."""
