from pathlib import Path
from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from orderfern_site.data_folder import make_private_database


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> str | None:
        """Every way of setting up a site comes through here, so this is where its folder is made."""
        if connection.vendor == "sqlite":
            make_private_database(Path(connection.settings_dict["NAME"]))
        return super().execute(*args, **options)
