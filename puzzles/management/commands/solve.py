import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import KINDS
from puzzles.kinds.solve_report import judge
from puzzles.kinds.terms import TooHard
from puzzles.management.files import read_file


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
            problem = str(reading.error or "")
            if reading.puzzle:
                try:
                    report = judge(reading.puzzle, explain=options["explain"])
                    self.stdout.write(json.dumps(report.as_json()) if options["json"] else report.as_text() + "\n")
                except TooHard as error:
                    problem = f"line {reading.line}: {error}"
            if problem:
                self.stderr.write(problem)
                failures += 1
        if failures:
            raise CommandError("not every puzzle could be read and solved")
