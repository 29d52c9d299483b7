import json
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.kinds.solve_report import SolveReport, judge
from puzzles.kinds.terms import GaveUp, Preset, TooHard

MOST_REPEATS = 1000
"""In a row. A small preset has only so many puzzles."""


class Command(BaseCommand):
    help = "Prints new puzzles, each proved and graded, and no two equivalent."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=KINDS)
        parser.add_argument(
            "preset", help="; ".join(f"{slug}: {' '.join(kind.presets)}" for slug, kind in KINDS.items())
        )
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", help="the same seed gives the same puzzles")
        parser.add_argument("--json", action="store_true", help="print a JSON object to a line, instead of a code")

    def handle(self, *args: Any, **options: Any) -> None:
        kind, count = KINDS[options["kind"]], options["count"]
        preset = kind.presets.get(options["preset"].lower())
        if not preset:
            raise CommandError(f"{kind.name} has no preset {options['preset']}; choose from {', '.join(kind.presets)}")
        if count < 1:
            raise CommandError("the count must be at least 1")
        reports = islice(_distinct(kind, preset, Random(options["seed"])), count)
        try:
            # On a terminal the puzzles show the progress themselves.
            for report in tqdm(reports, total=count, unit="puzzle", leave=False, disable=self.stdout.isatty() or None):
                self.stdout.write(json.dumps(report.as_json()) if options["json"] else kind.encode(report.puzzle))
        except (GaveUp, TooHard) as error:
            raise CommandError(f"gave up: {error}") from error


def _distinct(kind: Kind[Any], preset: Preset, random: Random) -> Iterator[SolveReport]:
    seen: set[str] = set()
    repeats = 0
    while repeats < MOST_REPEATS:
        puzzle = kind.generate(preset, random)
        fingerprint = kind.fingerprint(puzzle)
        repeats = repeats + 1 if fingerprint in seen else 0
        if not repeats:
            seen.add(fingerprint)
            yield _verified(kind, preset, judge(puzzle))
    raise GaveUp(f"after {len(seen)} puzzles, {preset.label} only repeats itself")


def _verified(kind: Kind[Any], preset: Preset, report: SolveReport) -> SolveReport:
    puzzle = report.puzzle
    if not report.grade:
        raise GaveUp(f"the generator made {kind.encode(puzzle)}, which has no single solution")
    if misfit := kind.misfit(puzzle, report.grade, preset):
        raise GaveUp(f"the generator made {kind.encode(puzzle)}, but {misfit}")
    return report
