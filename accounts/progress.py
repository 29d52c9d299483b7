"""The file that a player exports. The browser writes it, and merges it once the server has checked all of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import BaseModel, ValidationError

from accounts.preferences import Settings
from play.records import Record, check_record
from play.refusals import Refusal
from play.results import BrowserDocument, Finish, check_solved
from play.untrusted import read_code

LARGEST_FILE = 10_000_000
FORMAT = 1


class Heading(BaseModel):
    orderfern: Literal["progress"]
    format: int


class Progress(BrowserDocument):
    games: list[Record]
    results: list[Finish]
    settings: Settings | None


def read_progress(data: bytes) -> Progress:
    try:
        heading = Heading.model_validate_json(data)
    except ValidationError:
        raise Refusal("This is not a progress file from Orderfern, or it has been cut short.") from None
    if heading.format != FORMAT:
        raise Refusal(f"This file has format {heading.format}, and this version of Orderfern reads format {FORMAT}.")
    try:
        progress = Progress.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal(f"This file is damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None
    for number, record in enumerate(progress.games, start=1):
        with _naming(f"Game {number}"):
            check_record(record)
    for number, finish in enumerate(progress.results, start=1):
        with _naming(f"Result {number}"):
            check_solved(read_code(finish.code), finish.entries)
    return progress


@contextmanager
def _naming(part: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{part} of this file is damaged. {refusal}") from None
