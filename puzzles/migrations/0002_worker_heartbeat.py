from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0001_initial")]

    operations = [migrations.RenameModel("Pulse", "WorkerHeartbeat")]
