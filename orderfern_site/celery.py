"""For `celery --app orderfern_site worker` and `beat`. A web process never imports this: it only writes job rows."""

import os
from typing import Any

from celery import Celery, Task, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "orderfern_site.settings")

app = Celery("orderfern")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_the_sites_logging(**_: Any) -> None:
    """With a receiver here, Celery adds no handlers of its own, which would not hide secrets."""


@signals.task_prerun.connect
def check_the_connection(task: "Task[..., Any]", **_: Any) -> None:
    """As Django does before each request."""
    if not task.request.is_eager:
        close_old_connections()
