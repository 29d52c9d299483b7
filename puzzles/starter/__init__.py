"""The puzzles of a new installation. Tests and the audit prove them, so loading only reads them."""

from functools import cache
from pathlib import Path

from django.db import transaction

from puzzles.kinds.registry import KINDS, decode
from puzzles.models import Bank, StoredPuzzle

FOLDER = Path(__file__).parent
ORDINARY_TARGET = 120
# Of puzzles not yet scheduled, for each weekday that the bank serves.
DAILY_TARGET = 10


@cache
def originals() -> tuple[str, ...]:
    return _codes(FOLDER / "originals.txt")


@transaction.atomic
def load_starter_banks(per_bank: int | None = None) -> None:
    """Adds the banks and starter puzzles that are missing, and leaves a curator's changes alone."""
    _load(_bank(decode(originals()[0]).kind, "", Bank.Purpose.ORIGINALS, 0), originals())
    for kind in KINDS.values():
        for preset in kind.presets:
            bank = _bank(kind.slug, preset, Bank.Purpose.ORDINARY, ORDINARY_TARGET)
            _load(bank, _codes(FOLDER / kind.slug / f"{preset}.txt")[:per_bank])
        for preset in dict.fromkeys(kind.week):
            _bank(kind.slug, preset, Bank.Purpose.DAILY, DAILY_TARGET * kind.week.count(preset))


def _codes(file: Path) -> tuple[str, ...]:
    """A kind needs no starter files: workers fill its banks."""
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return tuple(line.strip() for line in lines if line.strip() and not line.startswith("#"))


def _bank(kind: str, preset: str, purpose: Bank.Purpose, target: int) -> Bank:
    return Bank.objects.get_or_create(kind=kind, preset=preset, purpose=purpose, defaults={"target": target})[0]


def _load(bank: Bank, codes: tuple[str, ...]) -> None:
    loaded = set(bank.puzzles.filter(source=StoredPuzzle.Source.STARTER).values_list("code", flat=True))
    rows = [
        StoredPuzzle(
            bank=bank,
            code=code,
            fingerprint=bank.rules.fingerprint(decode(code)),
            level="" if bank.is_fixed else bank.standard.level,
            source=StoredPuzzle.Source.STARTER,
        )
        for code in codes
        if code not in loaded
    ]
    StoredPuzzle.objects.bulk_create(rows, ignore_conflicts=True)
