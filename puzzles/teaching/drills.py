from random import Random
from typing import Any

from django.db.models import Exists, OuterRef

from puzzles.banks.dealing import random_rows
from puzzles.kinds.kind import Kind
from puzzles.kinds.terms import Entries, Puzzle
from puzzles.models import Drill, StoredPuzzle
from puzzles.teaching.solving import solve, solving_path


def pick_drill(kind: Kind[Any], technique: str, random: Random) -> tuple[Puzzle, Entries] | None:
    """A board whose next explanation is by this technique."""
    withdrawn = StoredPuzzle.objects.filter(fingerprint=OuterRef("fingerprint")).exclude(
        status=StoredPuzzle.Status.PUBLISHED
    )
    for drill in random_rows(
        Drill.objects.filter(~Exists(withdrawn), kind=kind.slug, technique=technique), "digest", random
    ):
        # A later release may find a simpler step than the one that indexed the position did.
        if solved := solve(drill.code):
            explanation = kind.explain(*solved, tuple(drill.entries))
            if explanation and explanation.technique == technique:
                return solved[0], tuple(drill.entries)
    return None


def drills_in(code: str) -> list[Drill]:
    """One for each technique on the puzzle's solving path."""
    path = solving_path(code)
    moves = {move.technique.slug: move for move in Random(code).sample(path, len(path))}
    return [Drill.of(move.puzzle, move.before, technique) for technique, move in moves.items()]
