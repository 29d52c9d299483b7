from pathlib import Path

from django.core.management import call_command
from django.db import connection


def migrate_if_new() -> None:
    """Lets a command run before the first `orderfern serve`. Upgrading a database in use stays a deliberate act."""
    has_no_file = connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists()
    if has_no_file or not connection.introspection.table_names():
        call_command("migrate", verbosity=0)
