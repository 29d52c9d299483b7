"""Finds the boards in a text that is typed as grids: one, or several."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from puzzles.kinds.formats.captions import is_comment, passed_over
from puzzles.kinds.formats.choosing import read_grid
from puzzles.kinds.formats.found import Grid, Reading, UnknownLayout, refusal
from puzzles.kinds.formats.lines import Line, lines_of
from puzzles.kinds.formats.sections import (
    Section,
    sections_of,
    split_at_blank_lines,
    split_at_captions,
    splits_at_empty_rows,
)
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS


def read_grids(text: str, kind: Kind[Any] | None) -> Iterator[Reading]:
    for section in sections_of(lines_of(text)):
        if not section.lines:
            first = section.above[0].number if section.above else 1
            yield Reading(first, error=UnknownLayout(line=first))
            return
        readings = _read_section(section, kind)
        if section.is_cut and len(readings) == 1:
            sides = ", ".join(f"{each.largest_solved}×{each.largest_solved} for {each.name}" for each in KINDS.values())
            yield refusal(readings[0].line, f"this is too large for one board: the limits are {sides}")
            return
        readings[0] = replace(readings[0], notes=(*passed_over(section.above), *readings[0].notes))
        readings[-1] = readings[-1].with_notes(*passed_over(section.below))
        yield from readings


def _read_section(section: Section, kind: Kind[Any] | None) -> list[Reading]:
    """Words between rows are a title if there is a sound board on each side, and otherwise a fault."""
    pieces, inside = split_at_captions(section.lines)
    rows = [line for piece in pieces for line in piece]
    written = [line.number for line in rows if line.is_written] or [0]
    beside = (written[0] - 1, written[-1] + 1)
    touching = [line for line in (*section.above, *section.below) if line.number in beside]
    whole = Grid(tuple(rows), tuple(line for line in touching if not is_comment(line.text)))
    if not inside:
        return _read_boards(whole, kind)
    apart = [
        reading if index else reading.with_notes(*passed_over(title))
        for piece, title in zip(pieces, [[], *inside], strict=False)
        for index, reading in enumerate(_read_boards(Grid(tuple(piece)), kind))
    ]
    if all(reading.is_sure for reading in apart):
        return apart
    together = _read_boards(whole, kind)
    words = [line for run in inside for line in run if not is_comment(line.text)]
    if any(reading.is_sure for reading in apart) and not words and not together[0].is_sure:
        return apart
    if not words:
        return [together[0].with_notes(*(note for run in inside for note in passed_over(run))), *together[1:]]
    if isinstance(together[0].error, UnknownLayout):
        return together[:1]
    return [
        refusal(words[0].number, "there are words inside the board; put a blank line before a second puzzle’s title")
    ]


def _read_boards(grid: Grid, kind: Kind[Any] | None) -> list[Reading]:
    whole = read_grid(grid, kind)
    if not any(each.parts_at_blank_lines and each.recognises_grid(grid) for each in KINDS.values()):
        return [whole]
    if parts := split_at_blank_lines(grid.lines):
        return _apart_or_whole(parts, whole, kind)
    if not whole.is_sure:
        for parts in splits_at_empty_rows(grid.lines):
            sure = list(takewhile(lambda each: each.is_sure, (read_grid(Grid(tuple(part)), kind) for part in parts)))
            if len(sure) == len(parts):
                return sure
    return [whole]


def _apart_or_whole(parts: list[list[Line]], whole: Reading, kind: Kind[Any] | None) -> list[Reading]:
    apart = [read_grid(Grid(tuple(part)), kind) for part in parts]
    sound = [reading.require_puzzle() for reading in apart if reading.is_sure]
    gap = parts[0][-1].number + 1
    if whole.is_sure:
        # Two sound boards of one width also make a sound board together.
        if len(sound) == len(apart) and sum(puzzle.rows for puzzle in sound) == whole.require_puzzle().rows:
            return apart
        return [whole.with_notes(f"The rows above and below line {gap}, which is blank, were read as one board.")]
    if sound:
        return apart
    if whole.puzzle:
        cause = "a blank line parts the rows, and they make a sound puzzle neither as one board nor as several"
        return [refusal(gap, f"{cause}; {whole.doubt}")]
    return [whole]
