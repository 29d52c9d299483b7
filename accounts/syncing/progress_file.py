"""The file that a player exports. The browser writes it, and merges it once the server has checked all of it.

A long file comes in batches, each shaped like a file. A child process checks large ones, so nothing here may import a
model.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationError

from play.guards.budget import in_child
from play.guards.refusals import Refusal
from play.guards.untrusted import first_fault
from play.saves.logs import Log, check_log
from play.saves.records import Count, Record, Words, check_record
from play.saves.results import BrowserDocument, Finish, FirstFormat, Items, Milliseconds, check_finish
from puzzles.kinds.terms import TooHard

LARGEST_BATCH = 10_000_000
# Parsing takes many times a file's size in memory, which a web process would not give back.
LARGEST_IN_PROCESS = 500_000
SECONDS_TO_CHECK = 30
MOST_SETTINGS = 40
FORMAT = 1

Name = Annotated[str, Field(pattern=r"^[A-Za-z]+$", max_length=40)]
Number = Annotated[int, Field(gt=-(10**14), lt=10**14)] | Annotated[float, Field(gt=-1e14, lt=1e14)]


def _counted(values: object) -> object:
    """Before the values are read, since each faulty one would become an error."""
    if isinstance(values, dict) and len(values) > MOST_SETTINGS:
        raise ValueError(f"there can be at most {MOST_SETTINGS} settings")
    return values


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
    for number, record in enumerate(progress.games, start=heading.before + 1):
        with _naming(f"Game {number}"):
            check_record(record)
    for number, finish in enumerate(progress.results, start=heading.before + 1):
        with _naming(f"Result {number}"):
            check_finish(finish)
    for number, log in enumerate(progress.logs, start=heading.before + 1):
        with _naming(f"Log {number}"):
            check_log(log)
    return progress.as_json()


@contextmanager
def _naming(part: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{part} of this file is damaged. {refusal}") from None
