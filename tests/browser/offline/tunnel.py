"""A proxy between the browser and the site, which fails as networks do and can play a deploy."""

import threading
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from django.conf import settings


class Tunnel(ThreadingHTTPServer):
    """Its `state` is "open", "down", "hung", "stalled" (after the headers) or "bad gateway"."""

    request_queue_size = 128

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Passage)
        self.site = urlsplit(site).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.state = "open"
        self.version = settings.STATIC_VERSION
        self.barred = None
        """A path at which the connection drops even while the tunnel is open."""
        self.asked = []
        self.closed = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def deploy(self, version):
        """The files move to a new prefix, and the old one is gone."""
        self.version = version

    def close(self):
        self.closed.set()
        self.shutdown()
        self.server_close()


class Passage(BaseHTTPRequestHandler):
    def do_GET(self):
        tunnel = self.server
        if tunnel.state == "stalled":
            self.answer(200, {"Content-Type": "text/html", "Content-Length": "5000"}, b"<!doctype html>")
        if tunnel.state in {"hung", "stalled"}:
            tunnel.closed.wait()
        elif tunnel.state == "bad gateway":
            self.answer(502, {"Content-Type": "text/html"}, b"<h1>Bad Gateway</h1>")
        elif tunnel.state == "open" and self.path != tunnel.barred:
            tunnel.asked.append(self.path)
            self.relay(settings.STATIC_VERSION, tunnel.version)

    do_POST = do_GET

    def relay(self, real, shown):
        if self.path.startswith("/static/") and shown not in self.path:
            return self.answer(404, {}, b"")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {
            name: value for name, value in self.headers.items() if name not in {"Accept-Encoding", "If-None-Match"}
        }
        with closing(HTTPConnection(self.server.site)) as site:
            site.request(self.command, self.path.replace(shown, real), body, headers)
            reply = site.getresponse()
            content = reply.read().replace(real.encode(), shown.encode())
        passed_on = [(name, value) for name, value in reply.getheaders() if name != "Content-Length"]
        if self.path.startswith("/static/"):
            # The browser's own cache must not do the service worker's job.
            passed_on.append(("Cache-Control", "no-store"))
        return self.answer(reply.status, passed_on, content)

    def answer(self, status, headers, content):
        with suppress(OSError):
            self.send_response_only(status)
            for name, value in headers.items() if isinstance(headers, dict) else headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
