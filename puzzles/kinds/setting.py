"""What "Enter a puzzle" asks of a kind, for someone who is making a puzzle of their own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from puzzles.kinds.terms import Entries, Puzzle

P = TypeVar("P", bound=Puzzle)

CheckTime = Callable[[], None]
"""Raises TooHard once the caller's time is up. The logic has no clock, so it calls this between its steps."""


@dataclass(frozen=True)
class Sketch(Generic[P]):
    """The editor's board. Unlike a puzzle from a code, it may be blank."""

    puzzle: P
    drawn: Entries = ()
    """As much of the answer as the setter has drawn, if the kind's editor can draw one."""


@dataclass(frozen=True)
class SpareClue:
    square: int
    name: str
    """Which of the square's clues it is, as the kind's editor names them."""
    sentence: str


class CannotFinish(Exception):
    """Its message tells the setter why, and what to try."""


class SetterTools(ABC, Generic[P]):
    """Whatever the two searches yield is certain, even if they go on to raise TooHard."""

    about_spare_clues: str
    """What it means for one of this kind's clues to go."""

    @abstractmethod
    def read(self, data: Mapping[str, Any]) -> Sketch[P]:
        """From the JSON that the kind's editor writes. Raises Unreadable."""

    @abstractmethod
    def count_clues(self, puzzle: P) -> int: ...

    def still_to_do(self, puzzle: P) -> str:
        """A sentence for a board that has no solution only because it needs more clues. It runs no solver."""
        return ""

    @abstractmethod
    def open_squares(self, puzzle: P, solution: Entries, check_time: CheckTime) -> Iterator[int]:
        """Each square in which some solution differs from this one."""

    @abstractmethod
    def spare_clues(self, puzzle: P, solution: Entries, check_time: CheckTime) -> Iterator[SpareClue]:
        """Of a puzzle with one solution, each clue that could go by itself and still leave just one."""

    @abstractmethod
    def finish(self, sketch: Sketch[P], level: str, random: Random, check_time: CheckTime) -> P:
        """The same clues and few more, with one solution at this level or below.

        When time runs out, it gives the best that it has. With nothing to give, it raises CannotFinish or TooHard.
        """
