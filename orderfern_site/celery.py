"""For `celery --app orderfern_site worker` and `beat`. A web process never imports this: it only writes job rows."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "orderfern_site.settings")

app = Celery("orderfern")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
