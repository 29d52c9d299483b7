import os
import signal
import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from orderfern_site.management.address import Address
from orderfern_site.management.setting_up import set_up
from orderfern_site.management.supervisor import Child, Supervisor
from orderfern_site.settings.environment import ASSETS_DIR, DATA_DIR, number, text

CELERY = ["-m", "celery", "--quiet", "--app", "orderfern_site"]
PARTS = ["web", "worker", "beat"]


class Command(BaseCommand):
    help = "Sets up what is missing, then runs the site, a worker and the scheduler until Ctrl+C."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone on your network in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--only", choices=PARTS, help="run one part; beat is the scheduler")

    def handle(self, *, host: str, port: int, only: str | None, **options: Any) -> None:
        parts = [only] if only else PARTS
        address = Address.free(host, port) if "web" in parts else None
        web = web_server(address) if address else None
        set_up(static_files="web" in parts)
        with Supervisor(self.stderr.write) as supervisor:
            if address and web:
                supervisor.start(web)
                while not address.answers():
                    if supervisor.stopping:
                        return
                    if not web.running:
                        raise CommandError("The web server could not start; its error is above.")
                    time.sleep(0.05)
            self.announce(address, only)
            if "worker" in parts:
                supervisor.start(worker())
            if "beat" in parts:
                supervisor.start(Child("scheduler", [*CELERY, "beat"], niceness=10))
            supervisor.watch()

    def announce(self, address: Address | None, only: str | None) -> None:
        if not address:
            self.stdout.write(f"Orderfern's {only} is running.")
        elif settings.PUBLIC_URL:
            self.stdout.write(f"Orderfern is serving {settings.PUBLIC_URL} at {address.url}")
        else:
            self.stdout.write(f"Orderfern is at {address.url}")
            if address.everywhere:
                self.stdout.write(f"Other devices reach it at this machine's address, port {address.port}.")
        if address and not text("EMAIL_URL") and (address.beyond_loopback or not settings.SENDS_MAIL):
            self.stdout.write("EMAIL_URL is not set, so players cannot reset their passwords.")
        elif address and not settings.PUBLIC_URL and "*" in (text("ALLOWED_HOSTS") or address.allowed_host):
            self.stdout.write("No mail is sent until ORDERFERN_URL or ALLOWED_HOSTS names the site for its links.")
        self.stdout.write("Press Ctrl+C to stop.")
        self.stdout.flush()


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
        ["-m", "granian", *arguments, "--respawn-failed-workers", "orderfern_site.management.served:application"],
        # Python's threads take turns, so a heap for each, as glibc would give them, only costs memory.
        reach | {"PYTHONUNBUFFERED": "1", "MALLOC_ARENA_MAX": "1"},
        prints_to_log=True,  # Granian's errors, and mail when no server takes it.
    )


def worker() -> Child:
    # Numba keeps the compiled generator beside its source, where a service's user can seldom write.
    cached = text("NUMBA_CACHE_DIR") or os.access(ASSETS_DIR, os.W_OK)
    environment = {} if cached else {"NUMBA_CACHE_DIR": str(DATA_DIR / "numba")}
    # SIGQUIT does not wait for the batch in hand, which the next worker does again.
    arguments = [*CELERY, "worker", "--concurrency=1"]
    return Child("worker", arguments, environment, niceness=10, stop_signal=signal.SIGQUIT)
