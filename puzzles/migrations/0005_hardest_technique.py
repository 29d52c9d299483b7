from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def note_hardest_techniques(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    puzzles = apps.get_model("puzzles", "StoredPuzzle").objects.using(schema_editor.connection.alias)
    for techniques in list(puzzles.exclude(techniques="").values_list("techniques", flat=True).distinct()):
        puzzles.filter(techniques=techniques).update(hardest_technique=techniques.split()[-1])


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0004_mark_top_ups")]

    operations = [
        migrations.AddField(
            model_name="storedpuzzle",
            name="hardest_technique",
            field=models.SlugField(blank=True, db_index=False),
        ),
        migrations.AddIndex(
            model_name="storedpuzzle",
            index=models.Index(
                fields=["bank", "status", "hardest_technique", "fingerprint"], name="dealing_by_technique"
            ),
        ),
        migrations.RunPython(note_hardest_techniques, migrations.RunPython.noop),
    ]
