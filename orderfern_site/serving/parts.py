"""The three processes of `orderfern serve`."""

import os
import signal

from django.conf import settings
from django.core.management import CommandError

from orderfern_site.serving.address import Address
from orderfern_site.serving.supervisor import Child
from orderfern_site.settings.environment import ASSETS_DIR, DATA_DIR, number, text

CELERY = ["-m", "celery", "--quiet", "--app", "orderfern_site"]
# For glibc. Python's threads take turns, so one heap serves them all, and a password's 19 MB go back once it is hashed.
LEAN_HEAP = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": str(4 * 2**20)}


def web_server(address: Address) -> Child:
    options = {
        "interface": "wsgi",
        "host": address.ip,
        "port": address.port,
        "workers": number("WEB_CONCURRENCY", min(2, os.cpu_count() or 1), least=1),
        "blocking-threads": 4,
        "workers-kill-timeout": 2,
        "log-level": "error",
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    chosen = settings.PUBLIC_URL or text("ALLOWED_HOSTS")
    hosts = settings.ALLOWED_HOSTS if chosen else [*settings.ALLOWED_HOSTS, address.allowed_host]
    if address.beyond_loopback and text("EMAIL_URL").lower().startswith("consolemail:"):
        raise CommandError(settings.NO_PRINTED_MAIL)
    reach = {"ALLOWED_HOSTS": ",".join(hosts), "ORDERFERN_BEYOND_LOOPBACK": str(int(address.beyond_loopback))}
    return Child(
        "web server",
        ["-m", "granian", *arguments, "--respawn-failed-workers", "orderfern_site.serving.application:application"],
        reach | LEAN_HEAP | {"PYTHONUNBUFFERED": "1"},
        prints_to_log=True,  # Granian's errors, and mail when no server takes it.
    )


def worker() -> Child:
    # Numba keeps the compiled generator beside its source, where a service's user can seldom write.
    cached = text("NUMBA_CACHE_DIR") or os.access(ASSETS_DIR, os.W_OK)
    environment = {} if cached else {"NUMBA_CACHE_DIR": str(DATA_DIR / "numba")}
    # SIGQUIT does not wait for the batch in hand, which the next worker does again.
    arguments = [*CELERY, "worker", "--concurrency=1"]
    return Child("worker", arguments, environment, niceness=10, stop_signal=signal.SIGQUIT)


def scheduler() -> Child:
    return Child("scheduler", [*CELERY, "beat"], niceness=10)
