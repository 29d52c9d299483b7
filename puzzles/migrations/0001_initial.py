import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CountedAttempt",
            fields=[
                ("digest", models.UUIDField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "task",
                    models.CharField(
                        choices=[
                            ("fill", "Generate"),
                            ("import", "Import"),
                            ("audit", "Audit"),
                            ("drills", "Find drills"),
                        ],
                        max_length=10,
                    ),
                ),
                ("file_name", models.CharField(blank=True, max_length=255)),
                ("dry_run", models.BooleanField(default=False)),
                ("automatic", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="created")),
                ("ended_at", models.DateTimeField(blank=True, null=True, verbose_name="ended")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("exhausted", "Bank cannot grow"),
                            ("timed-out", "Out of time"),
                            ("cancelled", "Cancelled"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=10,
                    ),
                ),
                ("message", models.TextField(blank=True)),
                ("goal", models.PositiveIntegerField(default=0)),
                ("progress", models.PositiveIntegerField(default=0)),
                ("kept", models.PositiveIntegerField(default=0)),
                ("rejected", models.JSONField(default=dict)),
                ("time_limit", models.PositiveIntegerField(default=3600)),
                ("seconds_worked", models.FloatField(default=0)),
                ("batch", models.PositiveIntegerField(default=0)),
                ("batch_starts", models.PositiveIntegerField(default=0)),
                ("sent_at", models.DateTimeField(blank=True, null=True)),
                ("cursor", models.PositiveBigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="StoredPuzzle",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.TextField()),
                ("fingerprint", models.CharField(max_length=16, unique=True)),
                ("level", models.CharField(blank=True, max_length=20)),
                ("techniques", models.TextField(blank=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("review", "Awaiting review"),
                            ("published", "Published"),
                            ("retired", "Retired"),
                            ("faulty", "Failed its audit"),
                        ],
                        default="published",
                        max_length=10,
                    ),
                ),
                ("status_changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("fault", models.TextField(blank=True)),
                ("audited_at", models.DateTimeField(blank=True, null=True)),
                ("searched_for_drills", models.BooleanField(default=False)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("starter", "Starter"),
                            ("generated", "Generated"),
                            ("imported", "Imported"),
                            ("entered", "Entered"),
                        ],
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name": "puzzle",
            },
        ),
        migrations.CreateModel(
            name="Bank",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.SlugField(db_index=False)),
                ("preset", models.SlugField(blank=True, db_index=False)),
                (
                    "purpose",
                    models.CharField(
                        choices=[("ordinary", "Ordinary"), ("daily", "Daily"), ("originals", "Originals")],
                        default="ordinary",
                        max_length=10,
                    ),
                ),
                (
                    "target",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="Workers generate puzzles until the stock and those awaiting review come to this.",
                        validators=[django.core.validators.MaxValueValidator(1000000)],
                    ),
                ),
                (
                    "holds_for_review",
                    models.BooleanField(
                        default=False,
                        help_text="Otherwise they are published at once.",
                        verbose_name="hold new puzzles for review",
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "preset", "purpose"), name="one_bank_for_each_use")
                ],
            },
        ),
        migrations.CreateModel(
            name="Drill",
            fields=[
                ("digest", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("kind", models.SlugField(db_index=False)),
                ("technique", models.SlugField(db_index=False)),
                ("code", models.TextField()),
                ("fingerprint", models.CharField(max_length=16)),
                ("entries", models.JSONField()),
            ],
            options={
                "indexes": [models.Index(fields=["kind", "technique", "digest"], name="drilling_order")],
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="upload",
                        serialize=False,
                        to="puzzles.job",
                    ),
                ),
                ("text", models.TextField()),
                ("readings", models.JSONField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="job",
            name="bank",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="jobs",
                to="puzzles.bank",
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="created_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="tally",
                        serialize=False,
                        to="puzzles.storedpuzzle",
                    ),
                ),
                ("finishes", models.PositiveIntegerField(default=0)),
                ("assisted", models.PositiveIntegerField(default=0)),
                ("timed", models.PositiveIntegerField(default=0)),
                ("bands", models.JSONField(default=dict)),
                ("median_seconds", models.PositiveIntegerField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="storedpuzzle",
            name="bank",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="puzzles", to="puzzles.bank"
            ),
        ),
        migrations.AddField(
            model_name="storedpuzzle",
            name="job",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="puzzles",
                to="puzzles.job",
            ),
        ),
        migrations.AddField(
            model_name="storedpuzzle",
            name="replaces",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="replacements",
                to="puzzles.storedpuzzle",
            ),
        ),
        migrations.AddField(
            model_name="storedpuzzle",
            name="status_changed_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.TextField()),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("broken", "It has no solution, or more than one"),
                            ("too-hard", "It is too hard for its level"),
                            ("too-easy", "It is too easy for its level"),
                            ("help", "A hint or an explanation is wrong"),
                            ("other", "Something else"),
                        ],
                        max_length=10,
                    ),
                ),
                ("text", models.CharField(blank=True, max_length=1000)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="sent")),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "closed_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="puzzles.storedpuzzle",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ImportLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("code", models.TextField(blank=True)),
                ("fingerprint", models.CharField(blank=True, max_length=16)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("new", "New"),
                            ("duplicate", "Duplicate"),
                            ("no-solution", "No solution"),
                            ("several", "Several solutions"),
                            ("misfit", "Wrong size or level"),
                            ("too-hard", "Too hard to prove"),
                            ("unreadable", "Unreadable"),
                            ("changed", "Changed since it was stored"),
                            ("gave-up", "The generator gave up"),
                        ],
                        max_length=12,
                    ),
                ),
                ("detail", models.TextField(blank=True)),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="puzzles.job"
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="puzzles.storedpuzzle",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Daily",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("series", models.SlugField(db_index=False)),
                ("day", models.DateField()),
                (
                    "chosen_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="daily", to="puzzles.storedpuzzle"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "dailies",
            },
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["queued", "running"]), ("automatic", True)),
                fields=("bank",),
                name="one_top_up_for_each_bank",
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["queued", "running"]), ("automatic", True), ("bank", None)),
                fields=("task",),
                name="one_routine_of_each_task",
            ),
        ),
        migrations.AddIndex(
            model_name="storedpuzzle",
            index=models.Index(fields=["bank", "status", "fingerprint"], name="dealing_order"),
        ),
        migrations.AddIndex(
            model_name="importline",
            index=models.Index(fields=["job", "fingerprint"], name="repeats_in_a_file"),
        ),
        migrations.AddConstraint(
            model_name="daily",
            constraint=models.UniqueConstraint(fields=("series", "day"), name="one_daily_for_each_date"),
        ),
    ]
