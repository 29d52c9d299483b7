"""The `orderfern` command: manage.py, installed."""

import os
import sys

from django.core.management import BaseCommand, CommandError, ManagementUtility

MAY_MAKE_A_SITE = {"serve", "migrate", "createsuperuser", "restore"}
NEED_NO_SITE = {"generate", "solve", "starter_drills", "check", "diffsettings", "makemigrations", "sendtestemail"}


class Utility(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        """By default the data folder is under the current one, so a command is easily run in the wrong place."""
        command = super().fetch_command(subcommand)
        asks_for_help = self.argv[1] == "help" or {"-h", "--help"} & set(self.argv)
        if subcommand not in MAY_MAKE_A_SITE | NEED_NO_SITE and not asks_for_help:
            from orderfern_site.database import require_site  # Importing it reads the settings.

            try:
                require_site()
            except CommandError as error:
                sys.exit(str(error))
        return command


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "orderfern_site.settings")
    Utility().execute()
