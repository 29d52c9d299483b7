"""What a first visit to a board costs, up to the first touch or key: python -m benchmarks.first_visit

Bytes are counted on the wire, between Chromium and `orderfern serve`: HTTP/1.1 headers, the manifest, and the service
worker with all that is cached for it. Replies come late, so that the page is painted before its scripts have run.
"""

import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from socketserver import BaseRequestHandler, ThreadingTCPServer
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks.browser import DESKTOP, LARGEST, PHONE, chromium, dealt_code, new_site

BUDGET = 110_000
LATENCY = 0.03
QUIET = 1.5
SUM_SHIFTS = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


@dataclass(frozen=True)
class Visit:
    size: int
    headers: int
    requests: list[str]
    other_hosts: set[str]
    shift: float


class Meter(ThreadingTCPServer):
    """Relays connections to the site, and counts what comes back."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site: str) -> None:
        super().__init__(("127.0.0.1", 0), Relay)
        self.site = (urlsplit(site).hostname, urlsplit(site).port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.requests: list[str] = []
        self.replies: list[bytes] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Relay(BaseRequestHandler):
    server: Meter

    def handle(self) -> None:
        with socket.create_connection(self.server.site) as site, suppress(OSError):
            threading.Thread(target=self.answer, args=[site], daemon=True).start()
            while request := self.request.recv(65536):
                self.server.requests.append(request.split()[1].decode())
                time.sleep(LATENCY)
                site.sendall(request)

    def answer(self, site: socket.socket) -> None:
        with suppress(OSError):
            while reply := site.recv(65536):
                self.server.replies.append(reply)
                self.request.sendall(reply)


def first_visit(browser: Browser, site: str, path: str, device: dict[str, Any]) -> Visit:
    asked: list[str] = []
    deadline = time.monotonic() + 60
    with Meter(site) as meter, browser.new_context(**device) as context:
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(meter.url + path)
        page.wait_for_selector(".game[data-ready]")
        page.evaluate("navigator.serviceWorker.ready")
        # A browser with a window fetches the manifest and an icon unasked.
        context.new_cdp_session(page).send("Page.getManifestIcons")
        while "/offline/" not in meter.requests and time.monotonic() < deadline:
            page.wait_for_timeout(100)
        seen = 0
        while seen < (seen := len(meter.replies)):
            page.wait_for_timeout(1000 * QUIET)
        shift = page.evaluate(SUM_SHIFTS)
        meter.shutdown()
    headers = sum(reply.index(b"\r\n\r\n") + 4 for reply in meter.replies if reply.startswith(b"HTTP/1.1 "))
    hosts = {urlsplit(url).netloc for url in asked} - {urlsplit(meter.url).netloc}
    return Visit(sum(map(len, meter.replies)), headers, meter.requests, hosts, shift)


def main() -> None:
    with new_site() as site, chromium() as browser:
        paths = {f"{kind} {preset}": f"/p/{dealt_code(site, kind)}/" for kind, preset in LARGEST.items()}
        paths |= {f"daily {kind}": f"/daily/{kind}/" for kind in LARGEST}
        for name, path in paths.items():
            for screen, device in {"phone": PHONE, "desktop": DESKTOP}.items():
                visit = first_visit(browser, site, path, device)
                print(
                    f"{name}, {screen}: {visit.size / 1000:.1f} KB of {BUDGET / 1000:.0f}, "
                    f"{visit.headers / 1000:.1f} of them headers; {len(visit.requests)} requests, "
                    f"{len(visit.other_hosts)} other hosts, layout shift {visit.shift:.4f}"
                )


if __name__ == "__main__":
    main()
