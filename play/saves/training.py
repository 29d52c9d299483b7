"""A review's summary or a drill's answer, as a browser saves it. docs/saves.md describes the format."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from play.guards.refusals import Refusal
from play.guards.untrusted import check_entries, parse_aim, parse_numbers, read_playable
from play.saves.documents import (
    Attempt,
    BrowserDocument,
    Code,
    Count,
    Day,
    FirstFormat,
    Items,
    Milliseconds,
    Slug,
    at_most,
)

MOST_TRIES = 40
MOST_POSITIONS = 5


class Position(BrowserDocument):
    code: Code
    entries: Annotated[str, Field(pattern=r"^[0-9.]*$", max_length=10_000)]
    aim: Annotated[str, Field(pattern=r"^[0-9.]*$", max_length=20)]
    technique: Slug


class Training(BrowserDocument):
    format: FirstFormat
    id: Attempt
    source: Literal["review", "drill"]
    kind: Slug
    at: Milliseconds
    on: Day
    tries: Annotated[dict[Slug, bool], BeforeValidator(at_most(MOST_TRIES, "tries"))]
    positions: Annotated[Items[Position], Field(max_length=MOST_POSITIONS)]
    turn: Count = 0


def check_training(training: Training) -> None:
    """Each position fits its puzzle. Whether it makes a drill takes solving, and is found out when it is dealt."""
    for position in training.positions:
        puzzle = read_playable(position.code)
        if puzzle.kind != training.kind:
            raise Refusal("A position is from another kind of puzzle than its record.")
        check_entries(puzzle, parse_numbers(position.entries, "A position’s entries"))
        parse_aim(position.aim, puzzle)
