import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ledger",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("revision", models.PositiveBigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(max_length=2000)),
                ("context", models.CharField(max_length=60)),
                ("record", models.TextField()),
                ("revision", models.PositiveBigIntegerField()),
                ("save_id", models.CharField(max_length=32)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["user", "revision"], name="games_by_revision")],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "code", "context"), name="one_game_for_each_context")
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("attempt", models.CharField(max_length=32)),
                ("code", models.CharField(max_length=2000)),
                ("context", models.CharField(max_length=60)),
                ("kind", models.CharField(max_length=30)),
                ("preset", models.CharField(blank=True, max_length=30)),
                ("entries", models.JSONField()),
                ("clock", models.PositiveBigIntegerField()),
                ("assisted", models.BooleanField()),
                ("started_on", models.DateField()),
                ("finished_on", models.DateField()),
                ("finished_at", models.PositiveBigIntegerField()),
                ("revision", models.PositiveBigIntegerField()),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["user", "revision"], name="results_by_revision")],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "attempt"), name="one_result_for_each_attempt")
                ],
            },
        ),
    ]
