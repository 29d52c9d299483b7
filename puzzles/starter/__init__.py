"""The puzzles of a new installation. A test proves every one in all its versions, so loading proves none."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from django.db import transaction

from puzzles.kinds.registry import KINDS, decode
from puzzles.models import Bank, Drill, StoredPuzzle

FOLDER = Path(__file__).parent
# As many as each bank ships with, so that a new site has only its dailies to generate.
ORDINARY_TARGET = 80
# Of puzzles not yet scheduled, for each weekday that the bank serves.
DAILY_TARGET = 10


@cache
def originals() -> tuple[str, ...]:
    return _lines(FOLDER / "originals.txt")


def starter_codes(kind: str, preset: str) -> tuple[str, ...]:
    return _lines(FOLDER / kind / f"{preset}.txt")


def daily_starter_codes(kind: str, preset: str) -> tuple[str, ...]:
    return _lines(FOLDER / kind / "daily" / f"{preset}.txt")


def drill_only_codes(kind: str) -> tuple[str, ...]:
    """Puzzles for the drills of a technique that no bank's puzzles need."""
    return _lines(FOLDER / "drills" / f"{kind}-puzzles.txt")


@transaction.atomic
def load_starter_banks(per_bank: int | None = None) -> None:
    """Adds what is missing, and leaves a curator's changes alone.

    `per_bank` makes a small site for tests: it limits each technique's drills too, and leaves the dailies' banks empty.
    """
    _load(_bank(decode(originals()[0]).kind, "", Bank.Purpose.ORIGINALS, 0), originals())
    for kind in KINDS.values():
        for preset in kind.presets:
            bank = _bank(kind.slug, preset, Bank.Purpose.ORDINARY, ORDINARY_TARGET)
            _load(bank, starter_codes(kind.slug, preset)[:per_bank])
        for preset in dict.fromkeys(kind.week):
            bank = _bank(kind.slug, preset, Bank.Purpose.DAILY, DAILY_TARGET * kind.week.count(preset))
            # These see a new site through its first days. One that has made its own dailies needs none.
            if per_bank is None and not bank.puzzles.exists():
                _load(bank, daily_starter_codes(kind.slug, preset))
        _load_drills(kind.slug, per_bank)


def _lines(file: Path) -> tuple[str, ...]:
    """A kind needs no starter files: workers fill its banks."""
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return tuple(line.strip() for line in lines if line.strip() and not line.startswith("#"))


def _bank(kind: str, preset: str, purpose: Bank.Purpose, target: int) -> Bank:
    return Bank.objects.get_or_create(kind=kind, preset=preset, purpose=purpose, defaults={"target": target})[0]


def _load(bank: Bank, codes: tuple[str, ...]) -> None:
    loaded = set(bank.puzzles.filter(source=StoredPuzzle.Source.STARTER).values_list("code", flat=True))
    ships_with_drills = _drills_file(bank.kind).exists()
    rows = [
        StoredPuzzle(
            bank=bank,
            code=code,
            fingerprint=bank.rules.fingerprint(decode(code)),
            **_grade_fields(bank, code),
            source=StoredPuzzle.Source.STARTER,
            searched_for_drills=ships_with_drills,
        )
        for code in codes
        if code not in loaded
    ]
    StoredPuzzle.objects.bulk_create(rows, ignore_conflicts=True)


def _grade_fields(bank: Bank, code: str) -> dict[str, str]:
    """Grading is left to the workers, except where players choose by it."""
    if bank.is_fixed:
        return {}
    if bank.standard.without_what_ifs:
        return StoredPuzzle.fields_for(bank.rules.grade(decode(code)))
    return {"level": bank.standard.level}


def _drills_file(kind: str) -> Path:
    return FOLDER / "drills" / f"{kind}.txt"


def _load_drills(kind: str, per_technique: int | None) -> None:
    positions = defaultdict(list)
    for line in _lines(_drills_file(kind)):
        technique, code, entries = line.split()
        positions[technique].append((code, tuple(map(int, entries.split(",")))))
    wanted = {
        Drill.digest_of(code, entries, technique): (code, entries, technique)
        for technique, found in positions.items()
        for code, entries in found[:per_technique]
    }
    # Every start comes through here, and making a row takes a fingerprint.
    loaded = Drill.objects.only("pk").in_bulk(wanted)
    missing = (position for digest, position in wanted.items() if digest not in loaded)
    Drill.objects.bulk_create(
        [Drill.of(decode(code), entries, technique) for code, entries, technique in missing], ignore_conflicts=True
    )
