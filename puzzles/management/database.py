from django.core.management import call_command
from django.db import connection


def migrate_if_new() -> None:
    """Lets a command run before the first `orderfern serve`. Upgrading a database in use stays a deliberate act."""
    if not connection.introspection.table_names():
        call_command("migrate", verbosity=0)
