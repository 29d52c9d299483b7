"""The `orderfern` command: manage.py, installed."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "orderfern_site.settings")
    execute_from_command_line()
