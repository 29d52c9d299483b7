"""Freezes a database's rows, and brings them through every later migration.

`python -m tests.formats.database > tests/formats/database-2.json` freezes the database that the settings name.
"""

import json
import os

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

APPS = ("accounts", "play", "puzzles")


def _models(executor, migrations):
    apps = executor.loader.project_state(migrations).apps
    return {model._meta.label: model for model in apps.get_models() if model._meta.app_label in APPS}


def freeze():
    executor = MigrationExecutor(connection)
    latest = [node for node in executor.loader.graph.leaf_nodes() if node[0] in APPS]
    rows = {label: list(model.objects.order_by("pk").values()) for label, model in _models(executor, latest).items()}
    tables = (
        f'"{label}": [\n' + ",\n".join(json.dumps(row, default=str) for row in each) + "\n]"
        for label, each in sorted(rows.items())
    )
    return f'{{"migrations": {json.dumps(dict(latest))},\n"rows": {{\n' + ",\n".join(tables) + "\n}}"


def thaw(sample):
    """Into an empty database."""
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    then = list(sample["migrations"].items())
    executor.migrate(then)
    try:
        models = _models(executor, then)
        with transaction.atomic(), connection.cursor() as cursor:
            for label, rows in sample["rows"].items():
                models[label].objects.bulk_create(models[label](**row) for row in rows)
            for statement in connection.ops.sequence_reset_sql(no_style(), models.values()):
                cursor.execute(statement)
    finally:
        MigrationExecutor(connection).migrate(graph.leaf_nodes())


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "orderfern_site.settings")
    django.setup()
    print(freeze())
