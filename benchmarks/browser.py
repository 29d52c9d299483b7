"""What the benchmarks of pages share: a new installation under `orderfern serve`, and a phone's browser."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.installation import new_installation

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
LARGEST = {"futoshiki": "9-hard", "four-winds": "8"}


@contextmanager
def new_site() -> Iterator[str]:
    """Its address, without the last slash."""
    command = [sys.executable, str(Path(__file__).parent.parent / "manage.py"), "serve", "--only=web", "--port=0"]
    with (
        tempfile.TemporaryDirectory(prefix="orderfern-benchmark-") as folder,
        subprocess.Popen(command, env=new_installation(folder), stdout=subprocess.PIPE, text=True) as serve,
    ):
        try:
            if not (serve.stdout and (announcement := serve.stdout.readline())):
                raise SystemExit("orderfern serve did not start.")
            yield announcement.split()[-1].rstrip("/")
        finally:
            serve.terminate()


def chromium_path() -> str | None:
    """The headless shell comes first, since it takes a third of the CPU. None means Playwright's own."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


def dealt_code(site: str, kind: str) -> str:
    """Of one of the kind's largest boards."""
    with build_opener(ProxyHandler({})).open(f"{site}/{kind}/deal/{LARGEST[kind]}/") as reply:
        return str(reply.url).split("/")[-2]


def cpu_seconds(page: Page, work: Callable[[], object]) -> float:
    """What the page's main thread spends meanwhile."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def now() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    start = now()
    work()
    seconds = now() - start
    devtools.detach()
    return seconds
