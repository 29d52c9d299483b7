"""Whether the database holds a site, and where it is."""

from pathlib import Path

from django.core.management import CommandError
from django.db import DatabaseError, connection

from orderfern_site.settings.environment import DATA_DIR


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def place() -> str:
    return f"in {DATA_DIR}" if sqlite_file() else "in the database that DATABASE_URL names"


def cannot_use(error: Exception) -> CommandError:
    where = f"in {DATA_DIR}" if sqlite_file() else "that DATABASE_URL names"
    return CommandError(f"Cannot use the database {where}: " + str(error).strip().partition("\n")[0])


def has_site() -> bool:
    try:
        # Connecting to a SQLite file that is not there would make it.
        if (file := sqlite_file()) and not file.exists():
            return False
        return bool(connection.introspection.table_names())
    except (DatabaseError, OSError) as error:
        raise cannot_use(error) from None


def require_site() -> None:
    if not has_site():
        hint = "Set ORDERFERN_DATA_DIR to your site's folder" if sqlite_file() else "Check that variable"
        raise CommandError(f"There is no site {place()}. {hint}, or make a new site with `orderfern migrate`.")
