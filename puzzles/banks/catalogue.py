"""The one door into the banks, for generated, imported and edited puzzles alike: prove, grade, fingerprint, store."""

from dataclasses import dataclass, replace
from typing import Any

from django.db import IntegrityError, transaction

from puzzles.kinds.registry import encode, kind_of
from puzzles.kinds.terms import Grade, Puzzle, TooHard
from puzzles.models import Bank, Outcome, StoredPuzzle


@dataclass(frozen=True)
class Admission:
    outcome: Outcome
    detail: str = ""
    stored: StoredPuzzle | None = None
    """For a new puzzle its row, which `store` saves; for a duplicate, the row that it repeats."""

    def __str__(self) -> str:
        return f"{self.outcome.label}: {self.detail}" if self.detail else self.outcome.label


class Refused(Exception):
    def __init__(self, outcome: Outcome, detail: str = "") -> None:
        self.admission = Admission(outcome, detail)
        super().__init__(str(self.admission))


def find(puzzle: Puzzle) -> StoredPuzzle | None:
    """The row of any version of the puzzle, whatever its status."""
    return _with_fingerprint(kind_of(puzzle).fingerprint(puzzle))


def is_in_a_bank(puzzle: Puzzle) -> bool:
    """In any version. A retired puzzle counts, since people may still be playing it; one with a fault does not."""
    return StoredPuzzle.objects.filter(fingerprint=kind_of(puzzle).fingerprint(puzzle), fault="").exists()


def examine(puzzle: Puzzle, bank: Bank | None) -> Admission:
    """Writes nothing. With no bank, looks for the ordinary one that the puzzle fits."""
    fingerprint = kind_of(puzzle).fingerprint(puzzle)
    if twin := _with_fingerprint(fingerprint):
        return _duplicate_of(twin)
    try:
        if bank and bank.is_fixed:
            raise Refused(Outcome.MISFIT, "the originals are fixed for good")
        grade = prove_and_grade(puzzle)
        if bank:
            check_fit(puzzle, grade, bank)
        else:
            bank = _first_that_fits(puzzle, grade)
    except Refused as refusal:
        return refusal.admission
    row = StoredPuzzle(
        bank=bank,
        code=encode(puzzle),
        fingerprint=fingerprint,
        **StoredPuzzle.fields_for(grade),
        status=StoredPuzzle.Status.REVIEW if bank.holds_for_review else StoredPuzzle.Status.PUBLISHED,
    )
    return Admission(Outcome.NEW, f"for {bank}", row)


def store(admission: Admission, source: StoredPuzzle.Source, **origin: Any) -> Admission:
    """Saves a new puzzle, with `origin` as further fields. One that was stored meanwhile becomes a duplicate."""
    row = admission.stored
    if admission.outcome != Outcome.NEW or row is None:
        return admission
    for name, value in {"source": source, "audited_at": row.created_at, **origin}.items():
        setattr(row, name, value)
    try:
        with transaction.atomic():
            row.save(force_insert=True)
    except IntegrityError:
        return _duplicate_of(StoredPuzzle.objects.get(fingerprint=row.fingerprint))
    return replace(admission, detail=f"puzzle {row.pk} in {row.bank}")


def prove_and_grade(puzzle: Puzzle) -> Grade:
    """Raises Refused unless every version has exactly one solution."""
    kind = kind_of(puzzle)
    try:
        for version in kind.versions(puzzle):
            proof = kind.prove(version)
            if not proof.solutions:
                raise Refused(Outcome.NO_SOLUTION, proof.reason.removesuffix("."))
            if len(proof.solutions) > 1:
                raise Refused(Outcome.SEVERAL)
        return kind.grade(puzzle)
    except TooHard:
        raise Refused(Outcome.TOO_HARD) from None


def check_fit(puzzle: Puzzle, grade: Grade, bank: Bank) -> None:
    if puzzle.kind != bank.kind:
        raise Refused(Outcome.MISFIT, f"it is {kind_of(puzzle).name}, and this bank holds {bank.rules.name}")
    if not bank.is_fixed and (why := bank.rules.misfit(puzzle, grade, bank.standard)):
        raise Refused(Outcome.MISFIT, why)


def _first_that_fits(puzzle: Puzzle, grade: Grade) -> Bank:
    """The refusal gives the reason of a bank of the puzzle's own size and level, if there is one."""
    why = f"no bank takes this {puzzle.columns}×{puzzle.rows}, graded {grade.level}"
    for bank in Bank.objects.filter(kind=puzzle.kind, purpose=Bank.Purpose.ORDINARY):
        preset = bank.standard
        misfit = bank.rules.misfit(puzzle, grade, preset)
        if misfit is None:
            return bank
        if preset.level == grade.level and preset.size == puzzle.rows == puzzle.columns:
            why = misfit
    raise Refused(Outcome.MISFIT, why)


def _with_fingerprint(fingerprint: str) -> StoredPuzzle | None:
    return StoredPuzzle.objects.select_related("bank").filter(fingerprint=fingerprint).first()


def _duplicate_of(twin: StoredPuzzle) -> Admission:
    return Admission(Outcome.DUPLICATE, f"puzzle {twin.pk} in {twin.bank} ({twin.get_status_display().lower()})", twin)
