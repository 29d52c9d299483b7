from contextlib import suppress
from functools import partial

import pytest
from kombu import Connection

from tests.processes import at_once


@pytest.mark.concurrent
def test_each_message_reaches_one_of_two_readers_whole(tmp_path):
    received = []

    def queue():
        options = {"folder": tmp_path / "broker"}
        return Connection(transport="orderfern_site.broker:Transport", transport_options=options).SimpleQueue("jobs")

    def write(outbox):
        for number in [*range(200), None, None]:
            outbox.put({"number": number})

    def read(inbox):
        for _ in range(1_000_000):
            with suppress(inbox.Empty):
                message = inbox.get_nowait()
                message.ack()
                if message.payload["number"] is None:
                    return
                received.append(message.payload["number"])

    at_once(partial(write, queue()), partial(read, queue()), partial(read, queue()))
    assert sorted(received) == list(range(200))
    assert not list((tmp_path / "broker").glob("*.msg"))
