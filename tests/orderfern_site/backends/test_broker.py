import time
from contextlib import suppress
from functools import partial

import pytest
import redis
from django.conf import settings
from kombu import Connection

from tests.clocks import NOON
from tests.processes import PATIENCE_SECONDS, at_once


@pytest.mark.concurrent
def test_each_message_reaches_one_of_two_readers_whole(tmp_path, time_machine):
    time_machine.move_to(NOON, tick=True)  # Messages are read in the order of their times.
    received = []

    def queue():
        options = {"folder": tmp_path / "broker"}
        return Connection(transport="orderfern_site.backends.broker:Transport", transport_options=options).SimpleQueue(
            "jobs"
        )

    def write(outbox):
        for number in [*range(200), None, None]:
            outbox.put({"number": number})

    def read(inbox):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(inbox.Empty):
                message = inbox.get_nowait()
                message.ack()
                if message.payload["number"] is None:
                    return
                received.append(message.payload["number"])

    at_once(partial(write, queue()), partial(read, queue()), partial(read, queue()))
    assert sorted(received) == list(range(200))
    assert not list((tmp_path / "broker").glob("*.msg"))


@pytest.mark.database
@pytest.mark.skipif(not settings.REDIS_URL, reason="needs Redis")
def test_a_worker_takes_messages_again_after_redis_failed_to_hear_its_acknowledgement(monkeypatch):
    def hang(*_):
        raise redis.TimeoutError

    with Connection(settings.REDIS_URL, transport_options=settings.CELERY_BROKER_TRANSPORT_OPTIONS) as connection:
        queue = connection.SimpleQueue("acknowledged")
        queue.consumer.qos(prefetch_count=1)
        queue.put("first")
        message = queue.get(timeout=PATIENCE_SECONDS)
        with monkeypatch.context() as patch, suppress(redis.TimeoutError):
            patch.setattr(redis.client.Pipeline, "execute", hang)
            message.ack()
        queue.put("second")
        last = queue.get(timeout=PATIENCE_SECONDS)
        last.ack()
        assert last.payload == "second"
