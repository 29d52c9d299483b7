"""A catalogue that a benchmark can fill and throw away."""

import io
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

import django


@contextmanager
def scratch_catalogue() -> Iterator[str]:
    """Sets Django up with empty banks, beside DATABASE_URL's database or in SQLite. Yields which."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(ORDERFERN_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="orderfern_site.settings")
        django.setup()
        from django.db import connection

        from puzzles.starter import load_starter_banks

        name = connection.settings_dict["NAME"]
        scratch = str(name) if connection.vendor == "sqlite" else f"orderfern_benchmark_{os.getpid()}"
        connection.settings_dict["TEST"]["NAME"] = scratch
        with redirect_stdout(io.StringIO()):
            connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
        try:
            load_starter_banks(per_bank=0)
            yield connection.display_name
        finally:
            connection.creation.destroy_test_db(name, verbosity=0)
