from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from puzzles.management.database import migrate_if_new


class Command(createsuperuser.Command):
    def execute(self, *args: Any, **options: Any) -> Any:
        migrate_if_new()
        return super().execute(*args, **options)
