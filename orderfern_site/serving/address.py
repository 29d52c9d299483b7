"""Where `orderfern serve` listens."""

import errno
import socket
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address

from django.core.management import CommandError

from orderfern_site.settings.environment import is_loopback


@dataclass(frozen=True)
class Address:
    host: str
    """As it was asked for: a name or a number."""
    ip: str
    port: int

    @classmethod
    def free(cls, host: str, port: int) -> "Address":
        """Granian would share a busy port with another granian, so it is tried here first."""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            with socket.create_server((host, port), family=family) as trial:
                return cls(host, *trial.getsockname()[:2])
        except OverflowError:
            raise CommandError(f"{port} is not a port: choose one from 1 to 65535.") from None
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CommandError(f"Port {port} is in use. Choose another, such as --port {port + 1}.") from None
            raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None

    @property
    def everywhere(self) -> bool:
        return ip_address(self.ip).is_unspecified

    @property
    def beyond_loopback(self) -> bool:
        """A name of its own counts, since a proxy may bring other machines to it."""
        return not (is_loopback(self.ip) and is_loopback(self.host))

    @property
    def allowed_host(self) -> str:
        """A phone may know this machine by any of its names and numbers."""
        return "*" if self.everywhere else self._url_host

    @property
    def url(self) -> str:
        return f"http://{self._url_host}:{self.port}/"

    @property
    def _url_host(self) -> str:
        if self.everywhere:
            return "localhost"
        return f"[{self.host}]" if ":" in self.host else self.host

    def answers(self) -> bool:
        try:
            with closing(HTTPConnection(self._url_host.strip("[]"), self.port, timeout=5)) as connection:
                connection.request("GET", "/healthz")
                connection.getresponse()
        except (OSError, HTTPException):
            return False
        return True
