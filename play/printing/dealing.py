"""Names a deal of a booklet's puzzles, so that it can be printed again."""

import re

from play.guards.refusals import Refusal
from play.guards.untrusted import read_code
from puzzles.kinds.registry import kind_of
from puzzles.kinds.terms import Puzzle
from puzzles.models import StoredPuzzle

MOST_DEALT = 60
FORMAT = "1"
NAME = re.compile(rf"{FORMAT}(-[0-9a-f]{{16}}[0-9]{{1,3}}){{1,{MOST_DEALT}}}")


def name_deal(puzzles: list[Puzzle]) -> str:
    """Each puzzle's fingerprint and version. Their codes would not fit an address, and a seed would deal other
    puzzles as soon as the bank grew."""
    parts = (f"{kind_of(puzzle).fingerprint(puzzle)}{_versions(puzzle).index(puzzle)}" for puzzle in puzzles)
    return "-".join([FORMAT, *parts])


def deal_again(name: str) -> list[Puzzle]:
    """Also those that have been retired since."""
    if not NAME.fullmatch(name):
        raise Refusal("This link names no puzzles. It may have been cut short.")
    wanted = [(part[:16], int(part[16:])) for part in name.split("-")[1:]]
    stored = StoredPuzzle.objects.filter(fingerprint__in=dict(wanted), fault="")
    codes = dict(stored.values_list("fingerprint", "code"))
    try:
        return [_versions(read_code(codes[fingerprint]))[version] for fingerprint, version in wanted]
    except LookupError:
        raise Refusal("This site no longer has all the puzzles of that booklet.", status=404) from None


def _versions(puzzle: Puzzle) -> list[Puzzle]:
    """In the same order, whichever of them is given."""
    kind = kind_of(puzzle)
    return sorted(kind.versions(puzzle), key=kind.encode)
