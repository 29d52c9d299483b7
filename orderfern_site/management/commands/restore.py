from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from orderfern_site.backups import restore
from orderfern_site.settings.environment import DATA_DIR


class Command(BaseCommand):
    help = "Checks a backup, and puts it in the place of the site on SQLite. The site must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="a folder that `orderfern backup` made")

    def handle(self, *, folder: Path, **options: Any) -> None:
        contents, aside = restore(folder.resolve())
        self.stdout.write(f"Checked {folder}, and restored it to {DATA_DIR} ({contents}).")
        if aside:
            self.stdout.write(f"The site that was there is now a backup, in {aside}.")
        else:
            self.stdout.write(f"There was no site in {DATA_DIR}, so this made a new one.")
