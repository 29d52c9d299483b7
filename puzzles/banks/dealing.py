from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeVar

from django.db.models import QuerySet, Subquery

from puzzles.kinds.kind import Kind
from puzzles.kinds.terms import Preset, Puzzle, Unreadable
from puzzles.models import Bank, StoredPuzzle

# Hashes fall unevenly, so choosing among several neighbours evens out each puzzle's chance.
SAMPLE_SIZE = 16

Row = TypeVar("Row")


def deal(
    kind: Kind[Any], preset: Preset, met: Sequence[str], random: Random, hardest_technique: str = ""
) -> Puzzle | None:
    """A published puzzle in a random version. `met` holds the fingerprints to avoid, oldest first."""
    bank = Bank.objects.filter(kind=kind.slug, preset=preset.slug, purpose=Bank.Purpose.ORDINARY).values("pk")
    published = StoredPuzzle.objects.filter(bank=Subquery(bank), status=StoredPuzzle.Status.PUBLISHED)
    if hardest_technique:
        published = published.filter(hardest_technique=hardest_technique)
    for code in _candidates(published, met, random):
        try:
            versions: list[Puzzle] = kind.versions(kind.decode(code))
        except Unreadable:
            continue  # Damaged since its last audit; the next one takes it out.
        return random.choice(versions)
    return None


def _candidates(published: QuerySet[StoredPuzzle], met: Sequence[str], random: Random) -> Iterator[str]:
    yield from random_rows(published.exclude(fingerprint__in=met).values_list("code", flat=True), "fingerprint", random)

    last_met = {fingerprint: position for position, fingerprint in enumerate(met)}
    codes = dict(published.filter(fingerprint__in=met).values_list("fingerprint", "code"))
    yield from (codes[fingerprint] for fingerprint in sorted(codes, key=last_met.__getitem__))


def random_rows(rows: QuerySet[Any, Row], hash_field: str, random: Random) -> list[Row]:
    """The rows that follow a random hash. With an index on the field, that costs the same in a table of any size."""
    start = random.randbytes(8).hex()
    rows = rows.order_by(hash_field)
    after, before = rows.filter(**{f"{hash_field}__gte": start}), rows.filter(**{f"{hash_field}__lt": start})
    sample = [*after[:SAMPLE_SIZE], *before[:SAMPLE_SIZE]][:SAMPLE_SIZE]
    return random.sample(sample, len(sample))


def deal_different(
    kind: Kind[Any], preset: Preset, count: int, random: Random, met: Sequence[str] = ()
) -> dict[str, Puzzle]:
    """By fingerprint. None is a version of another or of one in `met`, so there are fewer if the bank runs out."""
    dealt: dict[str, Puzzle] = {}
    while len(dealt) < count and (puzzle := deal(kind, preset, [*met, *dealt], random)):
        fingerprint = kind.fingerprint(puzzle)
        if fingerprint in dealt or fingerprint in met:
            break
        dealt[fingerprint] = puzzle
    return dealt
