from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from orderfern_site.backups import back_up
from orderfern_site.settings.environment import DATA_DIR


class Command(BaseCommand):
    help = "Copies a site on SQLite to a new folder, and checks the copy. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="a new or empty folder")

    def handle(self, *, folder: Path, **options: Any) -> None:
        contents = back_up(folder.resolve())
        self.stdout.write(f"Backed up the site in {DATA_DIR} to {folder}, and checked it ({contents}).")
