"""Every kind of puzzle that the site has."""

from typing import Any

from puzzles.kinds.four_winds.kind import FourWindsKind
from puzzles.kinds.futoshiki.kind import FutoshikiKind
from puzzles.kinds.kind import Kind
from puzzles.kinds.terms import Puzzle, Unreadable

# A typed grid goes to the first kind that recognises it and reads it without a doubt.
_IN_ORDER: list[Kind[Any]] = [FutoshikiKind(), FourWindsKind()]
KINDS = {kind.slug: kind for kind in _IN_ORDER}
KIND_NAMES = f"{', '.join(kind.name for kind in _IN_ORDER[:-1])} and {_IN_ORDER[-1].name}"


def kind_of(puzzle: Puzzle) -> Kind[Any]:
    return KINDS[puzzle.kind]


def encode(puzzle: Puzzle) -> str:
    return kind_of(puzzle).encode(puzzle)


def decode(code: str) -> Puzzle:
    for kind in KINDS.values():
        if code.startswith(kind.letter):
            puzzle: Puzzle = kind.decode(code)
            return puzzle
    raise Unreadable("this is not a puzzle code")
