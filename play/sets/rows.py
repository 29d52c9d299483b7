"""A set's puzzles as its pages list them."""

from dataclasses import dataclass

from django.urls import reverse

from play.guards.untrusted import read_code
from play.models import PuzzleSet, SetTally
from play.sets.levels import fingerprint_of
from puzzles.kinds.registry import kind_of
from puzzles.models import StoredPuzzle

# A hundred pictures would weigh megabytes, so the rest are fetched as they come into view.
PICTURES_IN_THE_PAGE = 12


@dataclass(frozen=True)
class Row:
    number: int
    code: str
    title: str
    kind: str
    level: str
    """The kind's name with the puzzle's level, or with its size if it is in no bank."""
    above: str
    below: str
    """The codes of its neighbours, or "" at an end."""
    tally: SetTally | None

    @property
    def name(self) -> str:
        return self.title or self.level

    @property
    def late_picture(self) -> str:
        """The address of its picture, unless that comes with the page."""
        if self.number <= PICTURES_IN_THE_PAGE:
            return ""
        puzzle = read_code(self.code)
        blank = ".".join("0" * kind_of(puzzle).required_slots(puzzle))
        return f"{reverse('picture', args=[self.code])}?entries={blank}"


def rows_of(puzzle_set: PuzzleSet, *, with_tallies: bool = False) -> list[Row]:
    codes = puzzle_set.codes
    fingerprints = {code: fingerprint_of(code) for code in codes}
    stored = StoredPuzzle.objects.filter(fingerprint__in=fingerprints.values())
    presets = dict(stored.values_list("fingerprint", "bank__preset"))
    tallies = {tally.code: tally for tally in puzzle_set.tallies.filter(code__in=codes)} if with_tallies else {}
    padded = ["", *codes, ""]
    rows = []
    for number, item in enumerate(puzzle_set.items, 1):
        above, code, below = padded[number - 1 : number + 2]
        puzzle = read_code(code)
        kind = kind_of(puzzle)
        preset = kind.presets.get(presets.get(fingerprints[code], ""))
        level = f"{kind.name} {preset.label if preset else f'{puzzle.columns}×{puzzle.rows}'}"
        rows.append(Row(number, code, item["title"], kind.slug, level, above, below, tallies.get(code)))
    return rows
