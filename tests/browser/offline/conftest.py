from contextlib import closing

import pytest

from tests.browser.offline.tunnel import Tunnel


@pytest.fixture
def tunnel(site):
    with closing(Tunnel(site)) as tunnel:
        yield tunnel


@pytest.fixture
def commuter(tunnel, device):
    """A player whose browser runs the service worker, and reaches the site through the tunnel."""
    return device(base_url=tunnel.url, service_workers="allow")
