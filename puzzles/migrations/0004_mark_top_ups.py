from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_top_ups(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    jobs = apps.get_model("puzzles", "Job").objects.using(schema_editor.connection.alias)
    jobs.filter(task="fill", automatic=True).update(is_top_up=True)


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0003_top_ups_imports_and_days_of_play")]

    operations = [migrations.RunPython(mark_top_ups, migrations.RunPython.noop)]
