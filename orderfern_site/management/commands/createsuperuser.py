from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command

from orderfern_site.database import has_site


class Command(createsuperuser.Command):
    def execute(self, *args: Any, **options: Any) -> Any:
        """It may come before the first `orderfern serve`. Upgrading a database in use stays a deliberate act."""
        if not has_site():
            call_command("migrate", verbosity=0)
        return super().execute(*args, **options)
