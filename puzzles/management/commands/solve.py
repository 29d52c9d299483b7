import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.kinds.formats.found import Reading
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS
from puzzles.kinds.solve_report import judge
from puzzles.kinds.terms import TooHard, Unreadable
from puzzles.management.files import read_file

MOST_FAILURES = 100


class Command(BaseCommand):
    help = "Solves and grades the puzzles in a file, in any form that Orderfern reads."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the file, or - for standard input")
        parser.add_argument("--kind", choices=KINDS, help="needed only for a grid that could be either")
        parser.add_argument("--explain", action="store_true", help="add the deductions that solve each puzzle")
        parser.add_argument("--json", action="store_true", help="print a JSON object to a line")

    def handle(self, *args: Any, **options: Any) -> None:
        failures = 0
        for reading in read_puzzles(read_file(options["file"]), KINDS.get(options["kind"])):
            if failures == MOST_FAILURES:
                raise CommandError(f"stopped after {MOST_FAILURES} errors; nothing from {reading.place} on was solved")
            for note in reading.notes:
                self.note(reading, note)
            try:
                self.solve(reading, options["explain"], options["json"])
            except (Unreadable, TooHard) as error:
                self.stderr.write(f"{reading.place}: {error.cause if isinstance(error, Unreadable) else error}")
                failures += 1
        if failures:
            raise CommandError("not every puzzle could be read and solved")

    def solve(self, reading: Reading, explain: bool, as_json: bool) -> None:
        """Raises Unreadable or TooHard."""
        report = judge(reading.require_puzzle(), explain=explain)
        self.stdout.write(json.dumps(report.as_json()) if as_json else report.as_text() + "\n")
        if reading.no_solution_note and not report.proof.solutions:
            self.note(reading, reading.no_solution_note)

    def note(self, reading: Reading, text: str) -> None:
        self.stderr.write(f"note on {reading.place}: {text}", self.style.WARNING)
