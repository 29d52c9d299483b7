"""Cuts a text into the stretches that may each be a board: at titles, and at blank lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from puzzles.kinds.formats.captions import is_caption
from puzzles.kinds.formats.lines import LONGEST_GAP, LONGEST_LINE, Line

MOST_ROWS = 200
MOST_CHARACTERS = 100_000
MOST_CUTS = 10

SIZE = re.compile(r'[\s"(]*([1-9]\d?)(?:(?:[\s,;"]+|\s*[xX×*]\s*)([1-9]\d?))?[\s,;")]*')


@dataclass
class Section:
    """Rows with the captions around them. It ends where a caption and a blank line stand together."""

    above: list[Line] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    below: list[Line] = field(default_factory=list)
    is_cut: bool = False
    """It went on past the size of any one board."""


def stated_size(line: Line) -> tuple[int, int] | None:
    found = SIZE.fullmatch(line.text) if len(line.text) < 200 else None
    return (int(found[1]), int(found[2] or found[1])) if found else None


def is_row(line: Line) -> bool:
    return line.has_content and not is_caption(line.text)


def sections_of(lines: Iterable[Line]) -> Iterator[Section]:
    """The last one has no lines if the text has no rows, or runs on without any."""
    section, gap, rows, characters = Section(), list[Line](), 0, 0
    for line in map(_plain, lines):
        if not is_row(line) and len(line.text) <= LONGEST_LINE:
            gap.append(line)
            if len(gap) > MOST_ROWS + 2 * LONGEST_GAP:
                yield from _ended(section, gap)
                yield Section(above=_captions(gap) or gap)
                return
            continue
        has_blank = not all(between.is_written for between in gap)
        is_full = rows >= MOST_ROWS or characters > MOST_CHARACTERS
        if not section.lines or (has_blank and (is_full or _captions(gap))):
            if section.lines:
                section.lines += _before_captions(gap)
                section.is_cut = not _captions(gap)
                yield section
            section, rows, characters = Section(_captions(gap), _before_captions(gap[::-1])[::-1]), 0, 0
        else:
            section.lines += gap
        section.lines.append(line)
        gap, rows, characters = [], rows + 1, characters + len(line.text)
        if rows > 2 * MOST_ROWS or characters > 2 * MOST_CHARACTERS or len(line.text) > LONGEST_LINE:
            yield Section(lines=[next(filter(is_row, section.lines), line)], is_cut=True)
            return
    yield from _ended(section, gap) if section.lines else [Section(above=_captions(gap))]


def _plain(line: Line) -> Line:
    """Full-width digits, no-break spaces and a word processor's ellipsis become the characters that they stand for."""
    return Line(line.number, unicodedata.normalize("NFKC", line.text[: LONGEST_LINE + 1]))


def _ended(section: Section, gap: list[Line]) -> list[Section]:
    return [Section(section.above, section.lines + _before_captions(gap), _captions(gap))] if section.lines else []


def _captions(gap: list[Line]) -> list[Line]:
    return [line for line in gap if line.has_content]


def _before_captions(gap: list[Line]) -> list[Line]:
    captions = _captions(gap)
    return gap[: gap.index(captions[0])] if captions else gap


def split_at_blank_lines(lines: Sequence[Line]) -> list[list[Line]]:
    """No parts unless each has several rows. A line of separators, or of spaces as long as a row, is not blank."""
    lengths = {len(line.text) for line in lines if line.is_written}
    filled = [line for line in lines if line.text.strip(" ") or len(line.text) in lengths]
    # In double-spaced text, only a wider gap parts two boards.
    spacing = min((after.number - before.number for before, after in pairwise(filled)), default=1)
    parts = [filled[:1]]
    for before, line in pairwise(filled):
        is_under_size = len(parts[-1]) == 1 and stated_size(before)
        if line.number - before.number > spacing and not is_under_size:
            parts.append([])
        parts[-1].append(line)
    parts = [part for part in parts if any(map(is_row, part))]
    return parts if len(parts) > 1 and all(len(part) > 1 for part in parts) else []


def splits_at_empty_rows(lines: Sequence[Line]) -> Iterator[list[list[Line]]]:
    """Ways to part a sheet's boards: at all of its empty rows, or at one. Those rows may belong to either side."""
    written = [index for index, line in enumerate(lines) if line.is_written]
    gaps = [(before + 1, after) for before, after in pairwise(written) if after - before > 1]
    for cuts in [gaps, *([gap] for gap in gaps[:MOST_CUTS] if len(gaps) > 1)] if gaps else []:
        edges = pairwise([(0, 0), *cuts, (len(lines), len(lines))])
        yield [list(lines[start:end]) for (start, _), (_, end) in edges]


def split_at_captions(lines: Sequence[Line]) -> tuple[list[list[Line]], list[list[Line]]]:
    """The runs of rows, and the runs of captions between them."""
    runs = groupby(lines, lambda line: line.has_content and is_caption(line.text))
    pieces = [list(run) for _, run in runs]
    return pieces[::2], pieces[1::2]
