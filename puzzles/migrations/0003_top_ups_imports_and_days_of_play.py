import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0002_worker_heartbeat"),
    ]

    operations = [
        migrations.CreateModel(
            name="DayTally",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("solves", models.PositiveIntegerField(default=0)),
                ("assisted", models.PositiveIntegerField(default=0)),
                ("active_members", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name": "day of play",
                "verbose_name_plural": "days of play",
            },
        ),
        migrations.AddField(
            model_name="job",
            name="confirms",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="confirmed_by",
                to="puzzles.job",
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="is_top_up",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AlterField(
            model_name="job",
            name="task",
            field=models.CharField(
                choices=[
                    ("fill", "Generate"),
                    ("import", "Import"),
                    ("audit", "Audit"),
                    ("drills", "Find drills"),
                    ("grade", "Grade the starter puzzles"),
                ],
                max_length=10,
            ),
        ),
    ]
