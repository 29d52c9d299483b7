"""An installation, run by the commands that an operator would type."""

import json
import os
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from benchmarks.installation import new_installation
from tests.processes import ORDERFERN, members_of_group, running, wait_for
from tests.servers import free_port
from tests.stress.guide import printed_under
from tests.stress.player import Browser

# Hashing a password for each of hundreds of players would take longer than the run.
SIGN_UP = """
import json
from django.test import Client
from accounts.models import User
for number in range({count}):
    client = Client()
    client.force_login(user := User.objects.create_user(f"player{{number}}"))
    print(json.dumps([user.owner_key.hex, client.cookies["sessionid"].value]))
"""
STOP_CHORES = """
from puzzles.jobs.routine import do_routine_work
from puzzles.jobs.running import cancel
from puzzles.models import Bank, Job
Bank.objects.update(target=0)
do_routine_work()
cancel(Job.objects.all())
"""


class Site:
    def __init__(self, folder, **variables):
        self.folder = folder
        self.orderfern = ORDERFERN
        folder.mkdir(exist_ok=True)
        self.environment = new_installation(folder / "data") | variables

    def follow(self, heading):
        self._run(["bash", "-e", "-c", printed_under(heading)])

    def python(self, code):
        """Each line that the code prints, read as JSON."""
        printed = self._run([*self.orderfern, "shell", "--verbosity=0", "--command", code])
        return [json.loads(line) for line in printed.split("\n") if line]

    def members(self, count):
        """The owner key and the session of each."""
        return self.python(SIGN_UP.format(count=count))

    def stop_chores(self):
        """A new site's worker would be busy generating dailies."""
        self.python(STOP_CHORES)

    def _run(self, command):
        done = subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout


class Service(ExitStack):
    """One `orderfern serve`."""

    def __init__(self, site, only=None, name=None, port=None):
        super().__init__()
        self.site = site
        self.port = port or free_port()
        self.options = ["--port", str(self.port), *(["--only", only] if only else [])]
        self.log = site.folder / f"{name or only or 'serve'}.log"
        # A named one stands for a machine of its own.
        self.variables = {"ORDERFERN_DATA_DIR": str(site.folder / name)} if name else {}

    def __enter__(self):
        self.start()
        return self

    def start(self):
        log = self.enter_context(self.log.open("a"))
        command, environment = [*self.site.orderfern, "serve", *self.options], self.site.environment | self.variables
        self.process = self.enter_context(running(command, environment, self.site.folder, stdout=log, stderr=log))

    def stop(self):
        self.process.terminate()
        assert self.process.wait(30) == 0

    def health(self):
        with suppress(OSError), Browser(self.port) as browser:
            reply = browser.request("/healthz")
            return reply.status, json.loads(reply.body)
        return None, {}

    def ready(self):
        wait_for(lambda: self.process.poll() is not None or self.health()[0] == 200)
        assert self.process.poll() is None
        return self

    def children(self, word):
        """Those with this word in their command: the one that `serve` started, then the ones that it started."""
        found = [pid for pid, command in members_of_group(self.process).items() if word in command.split()]
        return sorted(set(found) - {self.process.pid}, key=lambda pid: status(pid, "PPid") != self.process.pid)


def status(pid, field):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:"))


def cpu_seconds(pids):
    ticks = 0
    for pid in pids:
        with suppress(OSError):
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


@contextmanager
def nginx(folder, host, port, upstream_ports):
    """The guide's configuration, on loopback and with a certificate of its own."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem"]
    names = ["-subj", f"/CN={host}", "-addext", "subjectAltName=IP:127.0.0.1"]
    request = ["openssl", "req", "-x509", *key, *names, "-out", "fullchain.pem"]
    subprocess.run(request, cwd=folder, check=True, capture_output=True)
    guide = printed_under("Proxy").replace("/etc/ssl/orderfern", str(folder))
    guide = guide.replace("listen 443", f"listen 127.0.0.1:{port}")
    upstream = next(line for line in guide.splitlines() if "127.0.0.1:8000" in line)
    guide = guide.replace(upstream, "\n".join(upstream.replace("8000", str(each)) for each in upstream_ports))
    spools = " ".join(f"{name}_temp_path {name};" for name in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"])
    main = "daemon off; master_process off; pid nginx.pid; events { worker_connections 1000; }"
    (folder / "nginx.conf").write_text(f"{main}\nhttp {{ access_log off; {spools}\n{guide} }}")
    with running(["nginx", "-p", folder, "-e", "nginx.log", "-c", "nginx.conf"], os.environ):
        wait_for((folder / "nginx.pid").exists, 10)
        yield folder / "fullchain.pem"
