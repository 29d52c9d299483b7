"""A set's puzzles as text. It is the ordinary list of codes, with each title in a comment above its puzzle."""

import re
from dataclasses import dataclass
from itertools import islice

from play.guards.refusals import Refusal
from play.models import PuzzleSet
from play.models.sets import MOST_PUZZLES
from play.sets.text import tidy_line
from puzzles.banks.daily_links import with_codes_for_dailies
from puzzles.kinds.formats.found import Reading
from puzzles.kinds.reading import plain_text, read_puzzles

TITLE = re.compile(r'[\s"]*#\s*title:(.*)', re.IGNORECASE)
TOO_MANY = f"Nothing was added, because this has more than {MOST_PUZZLES} puzzles or lines that cannot be read."


@dataclass(frozen=True)
class Listed:
    """A puzzle in a text, or a place where one was meant."""

    reading: Reading
    title: str
    in_file: bool


def write_list(puzzle_set: PuzzleSet) -> str:
    details = [("Format", "1"), ("Set", puzzle_set.title), ("Byline", puzzle_set.byline)]
    details += [("Description", line) for line in puzzle_set.description.splitlines()]
    lines = [*(f"# {name}: {text}" for name, text in details if text), ""]
    for item in puzzle_set.items:
        lines += [f"# Title: {item['title']}", item["code"]] if item["title"] else [item["code"]]
    return "".join(f"{line}\n" for line in lines)


def read_lists(pasted: str, uploaded: str) -> list[Listed]:
    found = [*_read(pasted, in_file=False), *_read(uploaded, in_file=True)]
    if len(found) > MOST_PUZZLES:
        raise Refusal(TOO_MANY, status=413)
    return found


def _read(text: str, *, in_file: bool) -> list[Listed]:
    if not text.strip():
        return []
    text = plain_text(text)
    lines = text.split("\n")
    readings = islice(read_puzzles(with_codes_for_dailies(text, most=MOST_PUZZLES + 1)), MOST_PUZZLES + 1)
    return [Listed(reading, _title_above(lines, reading.line), in_file) for reading in readings]


def _title_above(lines: list[str], number: int) -> str:
    above = next((line for line in reversed(lines[: number - 1]) if line.strip()), "")
    found = TITLE.match(above)
    return tidy_line(found[1]) if found else ""
