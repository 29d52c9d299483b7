"""The files in which other programs save a game."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import Any

from puzzles.kinds.formats.captions import FENCE, is_caption, passed_over
from puzzles.kinds.formats.found import Reading, refusal
from puzzles.kinds.formats.lines import Line, lines_of
from puzzles.kinds.formats.one_line import resembles_a_puzzle
from puzzles.kinds.formats.sections import MOST_ROWS
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Unreadable

BY_HEADER = {kind.save_header: kind for kind in KINDS.values() if kind.save_header}
HEADER = re.compile(rf"^[^\S\n]*+({'|'.join(map(re.escape, BY_HEADER))})", re.MULTILINE)
LONGEST_TITLE = 2_000
ONLY_CLUES = "Only the clues of this saved game were read, and none of the player’s marks."


def read_saves(text: str) -> Iterator[Reading] | None:
    """None unless a save starts near the top."""
    first = HEADER.search(text, 0, LONGEST_TITLE)
    return _readings(text, first.start()) if first else None


def _readings(text: str, start: int) -> Iterator[Reading]:
    above = [line for line in lines_of(text[:start]) if line.has_content]
    titles = [line for line in above if is_caption(line.text) and not resembles_a_puzzle(line.text)]
    yield from (refusal(line.number, "this is no part of the saved game below") for line in above if line not in titles)
    number = text.count("\n", 0, start)
    for header, following in pairwise(chain(HEADER.finditer(text, start), [None])):
        if header:
            save = text[header.start() : following.start() if following else None]
            yield _read_save(BY_HEADER[header[1]], save, number).with_notes(*passed_over(titles))
            number, titles = number + save.count("\n"), []


def _read_save(kind: Kind[Any], text: str, lines_before: int) -> Reading:
    """The clues come first, and any number of moves may follow."""
    written = (line for line in lines_of(text) if line.is_written and not line.text.startswith(FENCE))
    lines = [Line(lines_before + line.number, line.text.strip()) for line in islice(written, MOST_ROWS)]
    try:
        puzzle = kind.read_save(lines)
    except Unreadable as error:
        return refusal(error.line or lines[0].number, error.cause)
    return Reading(lines[0].number, puzzle, notes=(ONLY_CLUES,), no_solution_note=kind.foreign_rules)
