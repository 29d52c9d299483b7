import os
import signal
import socket
import stat
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from benchmarks.installation import new_installation
from orderfern_site.serving.address import Address
from puzzles.starter import originals
from tests.processes import ORDERFERN, first_line, members_of_group, running, wait_for

fetch = build_opener(ProxyHandler({})).open
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@contextmanager
def serving(folder, *options):
    command = [*ORDERFERN, "serve", "--port", "0", *options]
    with running(command, new_installation(folder), stdout=subprocess.PIPE) as serve:
        yield serve, first_line(serve).split()[-1]


def children(serve, word):
    return {pid for pid, command in members_of_group(serve).items() if word in command.split()}


def is_child_of(serve, pid):
    with suppress(OSError):
        return f"PPid:\t{serve.pid}\n" in Path(f"/proc/{pid}/status").read_text()
    return False


@on_linux
@pytest.mark.processes
def test_serve_sets_up_an_empty_folder_keeps_its_children_running_and_stops_them(tmp_path):
    folder = tmp_path / "not" / "there"
    with serving(folder) as (serve, url):
        assert url.startswith("http://127.0.0.1:")
        assert fetch(url).status == 200
        assert b'role="grid"' in fetch(f"{url}p/{originals()[0]}/").read()
        assert fetch(f"{url}{settings.STATIC_URL[1:]}admin/css/base.css").status == 200
        assert stat.S_IMODE((folder / "secret-key").stat().st_mode) == 0o600
        key = (folder / "secret-key").read_text()
        assert not any("llvmlite" in Path(f"/proc/{pid}/maps").read_text() for pid in children(serve, "granian"))

        wait_for(lambda: children(serve, "beat"))
        assert os.getpriority(os.PRIO_PROCESS, min(children(serve, "worker"))) >= 10

        first = members_of_group(serve).keys() - {serve.pid}
        for pid in [pid for pid in first if is_child_of(serve, pid)]:
            os.kill(pid, signal.SIGKILL)
        wait_for(lambda: not first & members_of_group(serve).keys())
        wait_for(lambda: all(children(serve, name) for name in ["granian", "worker", "beat"]))
        wait_for(Address("127.0.0.1", "127.0.0.1", urlsplit(url).port).answers)

        serve.terminate()
        assert serve.wait(60) == 0
        wait_for(lambda: not members_of_group(serve))

    with serving(folder, "--host", "127.0.0.2") as (serve, url):
        assert url.startswith("http://127.0.0.2:")
        assert fetch(url).status == 200
        assert (folder / "secret-key").read_text() == key

        os.killpg(serve.pid, signal.SIGINT)
        assert serve.wait(60) == 0
        wait_for(lambda: not members_of_group(serve))


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is in use"):
            call_command("serve", port=port)


def test_a_number_that_is_no_port_is_refused():
    with pytest.raises(CommandError, match="from 1 to 65535"):
        call_command("serve", port=70000)


@pytest.mark.parametrize(
    ("host", "allowed", "url"),
    [
        ("0.0.0.0", "*", "http://localhost:80/"),
        ("::1", "[::1]", "http://[::1]:80/"),
        ("127.0.0.2", "127.0.0.2", "http://127.0.0.2:80/"),
    ],
)
def test_the_host_that_is_served_is_allowed(host, allowed, url):
    address = Address(host, host, 80)
    assert (address.allowed_host, address.url) == (allowed, url)


@pytest.mark.processes
def test_a_command_that_needs_no_database_leaves_no_folder(tmp_path):
    subprocess.run([*ORDERFERN, "check"], env=new_installation(tmp_path / "new"), check=True, capture_output=True)
    assert not (tmp_path / "new").exists()
