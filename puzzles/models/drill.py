import hashlib

from django.db import models

from puzzles.kinds.registry import encode, kind_of
from puzzles.kinds.terms import Entries, Puzzle


class Drill(models.Model):
    """A real position whose simplest next step needs the technique."""

    digest = models.CharField(max_length=16, primary_key=True)
    kind = models.SlugField(db_index=False)
    technique = models.SlugField(db_index=False)
    code = models.TextField()
    fingerprint = models.CharField(max_length=16)
    entries = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["kind", "technique", "digest"], name="drilling_order")]

    def __str__(self) -> str:
        return f"{self.technique} in {self.code}"

    @staticmethod
    def digest_of(code: str, entries: Entries, technique: str) -> str:
        return hashlib.sha256(f"{technique} {code} {entries}".encode()).hexdigest()[:16]

    @staticmethod
    def of(puzzle: Puzzle, entries: Entries, technique: str) -> "Drill":
        # Without the optional slots, so that a position has one digest.
        code, entries = encode(puzzle), entries[: kind_of(puzzle).required_slots(puzzle)]
        return Drill(
            digest=Drill.digest_of(code, entries, technique),
            kind=puzzle.kind,
            technique=technique,
            code=code,
            fingerprint=kind_of(puzzle).fingerprint(puzzle),
            entries=list(entries),
        )
