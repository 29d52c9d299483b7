"""Celery. Jobs are rows in the database and messages only point at them, so a lost message costs time and no work."""

import ssl
from typing import Any

from orderfern_site.settings.environment import DATA_DIR, number
from orderfern_site.settings.storage import REDIS_TIMEOUTS, REDIS_URL

if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = REDIS_TIMEOUTS | {
        "socket_timeout": 5,
        "max_retries": 0,
        # An acknowledgement that Redis failed to hear would stop its worker taking messages for good.
        "ack_emulation": False,
    }
    if REDIS_URL.startswith("rediss:"):
        # Celery would not check the certificate.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
else:
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "orderfern_site.backends.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"folder": str(DATA_DIR / "broker"), "polling_interval": 0.2}

CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# Otherwise each tick would open a connection. orderfern_site/celery.py replaces one that is old or dead.
CELERY_DB_REUSE_MAX = 1_000_000
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
# A batch takes a second or so, but the first may have to compile the generator.
CELERY_TASK_SOFT_TIME_LIMIT = 300
CELERY_TASK_TIME_LIMIT = 330
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# Nothing depends on when a task last ran, so beat needs no file.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
# A tick queues behind a batch of every running job, and must outlive that wait, or no lost job is sent again.
CELERY_BEAT_SCHEDULE = {
    "tick": {"task": "puzzles.tasks.tick", "schedule": 2, "options": {"expires": 300}},
    "rooms": {"task": "play.tasks.erase_old_rooms", "schedule": 300, "options": {"expires": 300}},
    "sweep": {"task": "orderfern_site.tasks.sweep", "schedule": 300, "options": {"expires": 300}},
}

JOB_RESEND_SECONDS = number("ORDERFERN_JOB_RESEND_SECONDS", 30.0, least=0.1)
