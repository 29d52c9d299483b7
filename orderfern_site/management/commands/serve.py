import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from orderfern_site.serving.address import Address
from orderfern_site.serving.parts import scheduler, web_server, worker
from orderfern_site.serving.setting_up import set_up
from orderfern_site.serving.supervisor import Supervisor
from orderfern_site.settings.environment import text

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
                supervisor.start(scheduler())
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
