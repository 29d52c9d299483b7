from dataclasses import dataclass
from random import Random
from typing import Any

from puzzles.banks.dealing import deal
from puzzles.kinds.kind import Kind
from puzzles.kinds.terms import Preset, Puzzle


@dataclass(frozen=True)
class Booklet:
    kind: Kind[Any]
    preset: Preset
    puzzles: list[Puzzle]
    per_page: int
    paper: str

    @property
    def title(self) -> str:
        return f"{self.kind.name} {self.preset.label}"


def deal_different(kind: Kind[Any], preset: Preset, count: int, random: Random) -> list[Puzzle]:
    """Fewer than `count` if the bank runs out: a puzzle never comes twice, even turned round."""
    dealt: dict[str, Puzzle] = {}
    while len(dealt) < count and (puzzle := deal(kind, preset, list(dealt), random)):
        fingerprint = kind.fingerprint(puzzle)
        if fingerprint in dealt:
            break
        dealt[fingerprint] = puzzle
    return list(dealt.values())
