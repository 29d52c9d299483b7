from typing import Any

from django.core.management.commands import migrate

from orderfern_site.data_folder import make_private_database
from orderfern_site.database import has_site, place, require_site, sqlite_file


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> str | None:
        """Every way of setting up a site comes through here, so this is where its folder is made."""
        if options["plan"] or options["check_unapplied"]:
            require_site()
        is_new = not has_site()
        if file := sqlite_file():
            make_private_database(file)
        output = super().execute(*args, **options)
        if is_new:
            self.stderr.write(f"Made a new site {place()}.", str)
        return output
