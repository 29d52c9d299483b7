from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0002_stamps_and_logs"),
    ]

    operations = [
        migrations.AddField(
            model_name="ledger",
            name="active_on",
            field=models.DateField(blank=True, null=True),
        ),
    ]
