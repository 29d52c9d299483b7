import os
import signal
import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from orderfern_site.management.address import Address
from orderfern_site.management.supervisor import Child, Supervisor
from orderfern_site.settings.environment import DATA_DIR
from puzzles.starter import load_starter_banks

CELERY = ["-m", "celery", "--quiet", "--app", "orderfern_site"]


class Command(BaseCommand):
    help = "Sets up what is missing, then runs the site, a worker and the scheduler until Ctrl+C."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone on your network in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        address = Address.free(host, port)
        set_up()
        with Supervisor(self.stderr.write) as supervisor:
            web = web_server(address)
            supervisor.start(web)
            while not address.answers():
                if supervisor.stopping:
                    return
                if not web.running:
                    raise CommandError("The web server could not start; its error is above.")
                time.sleep(0.05)
            self.announce(address)
            supervisor.start(worker())
            supervisor.start(Child("scheduler", [*CELERY, "beat"], niceness=10))
            supervisor.watch()

    def announce(self, address: Address) -> None:
        self.stdout.write(f"Orderfern is at {address.url}")
        if address.everywhere:
            self.stdout.write(f"Other devices reach it at this machine's address, port {address.port}.")
        self.stdout.write("Press Ctrl+C to stop.")
        self.stdout.flush()


def set_up() -> None:
    try:
        DATA_DIR.mkdir(parents=True, exist_ok=True)
        keep_secret_key()
        collect_static_files()
    except OSError as error:
        raise CommandError(f"Cannot write to the data folder; name another in ORDERFERN_DATA_DIR. {error}") from None
    call_command("migrate", verbosity=0)
    load_starter_banks()
    connections.close_all()


def keep_secret_key() -> None:
    if not os.environ.get("SECRET_KEY") and not settings.SECRET_KEY_FILE.exists():
        draft = settings.SECRET_KEY_FILE.with_suffix(".draft")
        draft.touch(mode=0o600)
        draft.write_text(settings.SECRET_KEY)
        draft.rename(settings.SECRET_KEY_FILE)


def collect_static_files() -> None:
    complete = settings.STATIC_ROOT / ".complete"
    if not complete.exists():
        call_command("collectstatic", interactive=False, verbosity=0)
        complete.touch()


def web_server(address: Address) -> Child:
    options = {
        "interface": "wsgi",
        "host": address.ip,
        "port": address.port,
        "workers": min(2, os.cpu_count() or 1),
        "blocking-threads": 4,
        "workers-kill-timeout": 2,
        "log-level": "error",
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    hosts = os.environ.get("ALLOWED_HOSTS") or ",".join([*settings.ALLOWED_HOSTS, address.allowed_host])
    return Child(
        "web server",
        ["-m", "granian", *arguments, "--respawn-failed-workers", "orderfern_site.management.served:application"],
        {"ALLOWED_HOSTS": hosts},
    )


def worker() -> Child:
    # SIGQUIT does not wait for the batch in hand, which the next worker does again.
    return Child("worker", [*CELERY, "worker", "--concurrency=1"], niceness=10, stop_signal=signal.SIGQUIT)
