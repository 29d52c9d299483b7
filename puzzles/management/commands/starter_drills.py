from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from puzzles.kinds.registry import KINDS
from puzzles.starter import drill_only_codes, starter_codes
from puzzles.teaching.drills import drills_in

# For each technique: so many from the smallest boards, and then so many from boards of every size.
SMALLEST, OF_ANY_SIZE = 20, 80


class Command(BaseCommand):
    help = "Prints a kind's file for puzzles/starter/drills/, from its starter puzzles."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=KINDS)

    def handle(self, **options: Any) -> None:
        kind = KINDS[options["kind"]]
        lines: dict[str, list[str]] = {slug: [] for slug in kind.techniques}
        presets = sorted(kind.presets.values(), key=lambda preset: preset.size)
        in_banks = [
            drill for preset in presets for code in starter_codes(kind.slug, preset.slug) for drill in drills_in(code)
        ]
        met = {drill.technique for drill in in_banks}
        rare = [
            drill for code in drill_only_codes(kind.slug) for drill in drills_in(code) if drill.technique not in met
        ]
        for drill in in_banks + rare:
            lines[drill.technique].append(f"{drill.technique} {drill.code} {','.join(map(str, drill.entries))}")
        if missing := [technique for technique, found in lines.items() if not found]:
            raise CommandError(f"No starter puzzle needs {', '.join(missing)}.")
        self.stdout.write(f"# orderfern starter_drills {kind.slug}\n# Technique, code, entries.")
        for found in lines.values():
            rest = found[SMALLEST:]
            spread = rest[:: max(1, len(rest) // OF_ANY_SIZE)][:OF_ANY_SIZE]
            self.stdout.write("\n".join(found[:SMALLEST] + spread))
