"""The values that pass between a kind and the rest of the site."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

Entries = tuple[int, ...]
"""A player's marks, one small integer to a slot. Each kind says what its slots mean."""

Move = tuple[tuple[int, int], ...]
"""Slots and their new values."""


class Puzzle(Protocol):
    """Clues, frozen and hashable. Squares are numbered from 0 in reading order."""

    kind: ClassVar[str]

    @property
    def rows(self) -> int: ...

    @property
    def columns(self) -> int: ...


@dataclass(frozen=True)
class Preset:
    """A size and level that players pick and a bank holds."""

    slug: str
    label: str
    size: int
    level: str
    after: str | None = None
    """The preset that a player must solve to unlock this one."""
    without_what_ifs: str = ""
    """If players can ask for just those of its puzzles that need no what-if, the hardest technique that those need."""


@dataclass(frozen=True)
class Proof:
    solutions: tuple[Entries, ...]
    """None, the only one, or two of several."""
    reason: str = ""
    """Why there is none, where a sentence can say it."""


@dataclass(frozen=True)
class Grade:
    level: str
    techniques: tuple[str, ...]
    """Those that the solve used, simplest first."""


class Unreadable(ValueError):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


class TooHard(Exception):
    """A solver ran out of its budget."""


class GaveUp(Exception):
    """The generator found no puzzle of the level."""
