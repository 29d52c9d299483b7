"""The file that a player exports. The browser writes it, and merges it once the server has checked all of it.

A long file comes in batches, each shaped like a file. A child process checks large ones, so nothing here may import a
model.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationError

from play.guards.budget import in_child
from play.guards.refusals import Refusal
from play.guards.untrusted import first_fault
from play.saves.documents import BrowserDocument, Count, FirstFormat, Item, Items, Milliseconds, Words, at_most
from play.saves.logs import Log, check_log
from play.saves.records import Record, check_record
from play.saves.results import Finish, check_finish
from play.saves.training import Training, check_training
from puzzles.kinds.terms import TooHard

LARGEST_BATCH = 10_000_000
# Parsing takes many times a file's size in memory, which a web process would not give back.
LARGEST_IN_PROCESS = 500_000
SECONDS_TO_CHECK = 30
MOST_SETTINGS = 40
FORMAT = 1

Name = Annotated[str, Field(pattern=r"^[A-Za-z]+$", max_length=40)]
Number = Annotated[int, Field(gt=-(10**14), lt=10**14)] | Annotated[float, Field(gt=-1e14, lt=1e14)]
_counted = at_most(MOST_SETTINGS, "settings")


class Settings(BrowserDocument):
    format: FirstFormat
    values: Annotated[dict[Name, bool | Number | Words], BeforeValidator(_counted)]
    updated_at: Milliseconds
    chosen_at: Annotated[dict[Name, Milliseconds], BeforeValidator(_counted)] = {}


class Heading(BrowserDocument):
    orderfern: Literal["progress"]
    format: Annotated[int, Field(ge=0, lt=1000)]
    before: Count = 0
    """How many items of a batch's list came in earlier batches, so that a fault is named by its place in the file."""


class Progress(BrowserDocument):
    games: Items[Record]
    results: Items[Finish]
    logs: Items[Log] = []
    training: Items[Training] = []
    settings: Settings | None


def checked_progress(data: bytes) -> str:
    """The file's contents as JSON, if all of them are sound."""
    if len(data) <= LARGEST_IN_PROCESS:
        return _checked(data)
    try:
        return in_child(partial(_checked, data), SECONDS_TO_CHECK)
    except TooHard:
        raise Refusal("This file takes more to check than this site allows for one.", status=413) from None


def _checked(data: bytes) -> str:
    try:
        heading = Heading.model_validate_json(data)
    except ValidationError:
        raise Refusal("This is not a progress file from this site, or it has been cut short.") from None
    if heading.format != FORMAT:
        raise Refusal(f"This file has format {heading.format}, and this site reads format {FORMAT}.")
    try:
        progress = Progress.model_validate_json(data)
    except ValidationError as error:
        raise Refusal(f"This file is damaged at {first_fault(error, heading.before)}") from None
    _check_each("Game", progress.games, check_record, heading.before)
    _check_each("Result", progress.results, check_finish, heading.before)
    _check_each("Log", progress.logs, check_log, heading.before)
    _check_each("Training record", progress.training, check_training, heading.before)
    return progress.as_json()


def _check_each(name: str, items: list[Item], check: Callable[[Item], object], before: int) -> None:
    for number, item in enumerate(items, start=before + 1):
        try:
            check(item)
        except Refusal as refusal:
            raise Refusal(f"{name} {number} of this file is damaged. {refusal}") from None
